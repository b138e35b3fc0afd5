#ifdef __x86_64__

#include <immintrin.h>

#include <algorithm>
#include <numeric>

#define KERNEL_TARGET \
  [[gnu::target("avx512f,avx512bw,avx512vbmi,avx512vpopcntdq,gfni,bmi,bmi2,popcnt")]]
#include "peg/space/dense/kernel_loops.hpp"

namespace game::peg {
namespace {

using RowBytes = std::array<std::uint8_t, 64>;

KERNEL_TARGET __m512i shuffle_bytes(__m512i bits, __m512i order) {
  return _mm512_maskz_permutexvar_epi8(~__mmask64{0}, order, bits);
}

// GF2P8AFFINEQB permutes the bits of all bytes in a word alike. Byte 7 - k of the word's matrix
// selects the bit that becomes bit k.
KERNEL_TARGET __m512i shuffle_bits(__m512i bits, __m512i matrices) {
  return _mm512_gf2p8affine_epi64_epi8(bits, matrices, 0);
}

KERNEL_TARGET __m512i byte_shift(std::size_t shift) {
  return _mm512_set1_epi8(static_cast<char>(shift / 8));
}

struct Avx512Ops {
  using Bits = __m512i;

  KERNEL_TARGET static Bits load(const void* bytes) { return _mm512_loadu_si512(bytes); }
  KERNEL_TARGET static void store(void* bytes, Bits bits) { _mm512_storeu_si512(bytes, bits); }
  KERNEL_TARGET static bool is_zero(Bits bits) { return _mm512_test_epi64_mask(bits, bits) == 0; }

  KERNEL_TARGET static std::uint32_t nonzero(const std::uint16_t* numbers) {
    return _mm512_test_epi16_mask(load(numbers), load(numbers));
  }

  class Flip {
   public:
    KERNEL_TARGET explicit Flip(std::size_t shift)
        : order_(load(&in_order) ^ byte_shift(shift)),
          matrices_(_mm512_set1_epi64(matrices[shift % 8])) {}

    KERNEL_TARGET Bits operator()(Bits bits) const {
      return shuffle_bits(shuffle_bytes(bits, order_), matrices_);
    }

   private:
    alignas(64) static constexpr RowBytes in_order = [] {
      RowBytes order{};
      std::iota(order.begin(), order.end(), 0);
      return order;
    }();
    static constexpr std::array<std::int64_t, 8> matrices = [] {
      std::array<std::int64_t, 8> all{};
      for (int shift = 0; shift < 8; ++shift) {
        for (int k = 0; k < 8; ++k) all[shift] |= std::int64_t{1} << (8 * (7 - k) + (k ^ shift));
      }
      return all;
    }();

    Bits order_;
    Bits matrices_;
  };

  // A triangular map moves whole bytes, and within each permutes the bits in one of eight ways.
  // So three instructions do it: bring the bytes that need the same way into the same words,
  // permute their bits, and put the bytes in place.
  class alignas(64) Map {
   public:
    explicit Map(const RowMap& map) {
      const auto first_bit = [&](std::size_t byte) { return map[8 * byte]; };
      RowBytes order;
      std::iota(order.begin(), order.end(), 0);
      std::stable_sort(order.begin(), order.end(),
                       [&](int a, int b) { return first_bit(a) % 8 < first_bit(b) % 8; });
      for (std::size_t i = 0; i < order.size(); ++i) {
        gather_[i] = first_bit(order[i]) / 8;
        scatter_[order[i]] = i;
        const int source = map[8 * order[i] + 7 - i % 8] % 8;
        for (int shift = 0; shift < 8; ++shift) matrices_[shift][i] = 1 << (source ^ shift);
      }
    }

    KERNEL_TARGET Bits operator()(const std::byte* row, std::size_t shift) const {
      const Bits gathered = shuffle_bytes(load(row), load(&gather_) ^ byte_shift(shift));
      return shuffle_bytes(shuffle_bits(gathered, load(&matrices_[shift % 8])), load(&scatter_));
    }

   private:
    RowBytes gather_{};
    RowBytes scatter_{};
    std::array<RowBytes, 8> matrices_{};  // For each value of the shift's low three bits.
  };
};

}  // namespace

std::unique_ptr<RowKernel> make_avx512_kernel(const Layout& layout) {
  return std::make_unique<KernelLoops<Avx512Ops>>(layout);
}

}  // namespace game::peg

#endif
