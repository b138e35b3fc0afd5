#ifdef __x86_64__

#include <immintrin.h>

#define KERNEL_TARGET [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#include "peg/space/dense/butterfly.hpp"
#include "peg/space/dense/kernel_loops.hpp"
#include "peg/space/dense/path_loops.hpp"

namespace game::peg {
namespace {

struct Halves {
  __m256i low;
  __m256i high;

  KERNEL_TARGET Halves operator|(Halves other) const {
    return {low | other.low, high | other.high};
  }
  KERNEL_TARGET Halves operator&(Halves other) const {
    return {low & other.low, high & other.high};
  }
  KERNEL_TARGET Halves operator^(Halves other) const {
    return {low ^ other.low, high ^ other.high};
  }
};

KERNEL_TARGET __m256i half(const void* bytes, std::size_t which) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes) + which);
}

// A load that the compiler leaves apart: on Zen 3, VPERMD from memory takes twice as long.
KERNEL_TARGET __m256i apart(const void* bytes) {
  return _mm256_lddqu_si256(static_cast<const __m256i*>(bytes));
}

// The same pointer, which the compiler then keeps whole, and does not reckon anew for each use.
template <class Item>
Item* pinned(Item* pointer) {
  asm("" : "+r"(pointer));
  return pointer;
}

KERNEL_TARGET __m256i every_byte(unsigned byte) {
  return _mm256_set1_epi8(static_cast<char>(byte));
}

KERNEL_TARGET __m256i in_both_lanes(const void* sixteen_bytes) {
  return _mm256_broadcastsi128_si256(_mm_loadu_si128(static_cast<const __m128i*>(sixteen_bytes)));
}

struct Avx2Ops {
  using Bits = Halves;

  KERNEL_TARGET static Bits load(const void* bytes) { return {half(bytes, 0), half(bytes, 1)}; }

  KERNEL_TARGET static void store(void* bytes, Bits bits) {
    _mm256_storeu_si256(static_cast<__m256i*>(bytes), bits.low);
    _mm256_storeu_si256(static_cast<__m256i*>(bytes) + 1, bits.high);
  }

  KERNEL_TARGET static bool is_zero(Bits bits) {
    return _mm256_testz_si256(bits.low | bits.high, bits.low | bits.high) != 0;
  }

  // Packing interleaves the quarters of its two arguments.
  KERNEL_TARGET static std::uint32_t nonzero(const std::uint16_t* numbers) {
    const __m256i bytes = _mm256_packs_epi16(half(numbers, 0), half(numbers, 1));
    const __m256i in_order = _mm256_permute4x64_epi64(bytes, 0b11'01'10'00);
    return ~static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(in_order, __m256i{})));
  }

  // A shift is applied from the top of the bit number down: which half, which four bytes of it,
  // which byte of those, and which bit.
  class Flip {
   public:
    KERNEL_TARGET explicit Flip(std::size_t shift)
        : quads_(half(&quad_orders, shift / 32 % 8)),
          bytes_(in_both_lanes(&byte_orders[shift / 8 % 4])),
          of_low_(in_both_lanes(&nibbles[shift % 8])),
          of_high_(in_both_lanes(&nibbles[shift % 8 ^ 4])),
          is_crossed_(shift >= 256) {}

    KERNEL_TARGET Bits operator()(Bits bits) const {
      return is_crossed_ ? Bits{of_half(bits.high), of_half(bits.low)}
                         : Bits{of_half(bits.low), of_half(bits.high)};
    }

   private:
    template <class Place, std::size_t places, std::size_t shifts>
    static constexpr auto orders = [] {
      std::array<std::array<Place, places>, shifts> all{};
      for (std::size_t shift = 0; shift < shifts; ++shift) {
        for (std::size_t place = 0; place < places; ++place) all[shift][place] = place ^ shift;
      }
      return all;
    }();
    alignas(32) static constexpr auto quad_orders = orders<std::uint32_t, 8, 8>;
    static constexpr auto byte_orders = orders<std::uint8_t, 16, 4>;

    // What each shift makes of a byte's low nibble.
    static constexpr auto nibbles = [] {
      std::array<std::array<std::uint8_t, 16>, 8> all{};
      for (int shift = 0; shift < 8; ++shift) {
        for (int nibble = 0; nibble < 16; ++nibble) {
          for (const int k : SetBits(nibble)) all[shift][nibble] |= 1 << (k ^ shift);
        }
      }
      return all;
    }();

    KERNEL_TARGET [[nodiscard]] __m256i of_half(__m256i bits) const {
      bits = _mm256_shuffle_epi8(_mm256_permutevar8x32_epi32(bits, quads_), bytes_);
      return _mm256_shuffle_epi8(of_low_, bits & every_byte(15)) |
             _mm256_shuffle_epi8(of_high_, _mm256_srli_epi64(bits, 4) & every_byte(15));
    }

    __m256i quads_, bytes_, of_low_, of_high_;
    bool is_crossed_;
  };

  // So is a triangular map, but its bytes differ within, which takes three butterfly stages. Its
  // shift changes from row to row, so each step has a table by its own bits of the shift.
  class Map {
   public:
    explicit Map(const RowMap& map) {
      const Butterfly butterfly(map);
      for (unsigned shift = 0; shift < 8; ++shift) {
        for (std::size_t byte = 0; byte < sizeof(Row); ++byte) {
          quads_[shift][byte / 4] = (map[8 * byte] / 32 % 8) ^ shift;
          bytes_[shift % 4][byte] = (byte & 12) | (map[8 * byte] / 8 ^ shift) % 4;
        }
        for (int stage = 0; stage < 3; ++stage) {
          swaps_[shift][stage] = butterfly.swaps[stage];
          for (auto& word : swaps_[shift][stage].words) word ^= Butterfly::toggle(stage, shift);
        }
      }
    }

    KERNEL_TARGET Bits operator()(const std::byte* row, std::size_t shift) const {
      const std::size_t first = shift / 256 * sizeof(__m256i);
      return {of_half(apart(row + first), 0, shift),
              of_half(apart(row + (first ^ sizeof(__m256i))), 1, shift)};
    }

   private:
    KERNEL_TARGET [[nodiscard]] __m256i of_half(__m256i bits, std::size_t which,
                                                std::size_t shift) const {
      bits = _mm256_permutevar8x32_epi32(bits, half(pinned(&quads_[shift / 32 % 8]), which));
      bits = _mm256_shuffle_epi8(bits, half(pinned(&bytes_[shift / 8 % 4]), which));
      const Row* const all_swaps = pinned(swaps_[shift % 8].data());
      for (int stage = 2; stage >= 0; --stage) {
        const __m256i swaps = half(all_swaps + stage, which);
        const __m256i differing = (bits ^ _mm256_srli_epi64(bits, 1 << stage)) & swaps;
        bits ^= differing | _mm256_slli_epi64(differing, 1 << stage);
      }
      return bits;
    }

    std::array<std::array<Row, 3>, 8> swaps_;
    std::array<std::array<std::uint32_t, 16>, 8> quads_{};
    std::array<std::array<std::uint8_t, 64>, 4> bytes_{};
  };
};

struct Avx2PathOps {
  using Lanes [[gnu::vector_size(32)]] = std::uint16_t;

  KERNEL_TARGET static Lanes load(const ByteSums& sums) { return Lanes(half(&sums, 0)); }

  KERNEL_TARGET static void store(ByteSums& sums, Lanes lanes) {
    _mm256_store_si256(reinterpret_cast<__m256i*>(&sums), __m256i(lanes));
  }

  KERNEL_TARGET static bool is_zero(Lanes lanes) {
    return _mm256_testz_si256(__m256i(lanes), __m256i(lanes)) != 0;
  }

  template <std::size_t width>
  KERNEL_TARGET static void add_picked(ByteSums* sums, const std::byte* bytes, std::size_t stride,
                                       const StripPicks& picks) {
    const __m256i order = half(&picks, 0);
    sums = pinned(sums);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; ++i) {
      const __m256i picked = _mm256_shuffle_epi8(in_both_lanes(bytes + i * stride), order);
      _mm256_store_si256(reinterpret_cast<__m256i*>(sums + i),
                         _mm256_add_epi16(picked, half(sums, i)));
    }
  }

  KERNEL_TARGET static void store_bytes(std::byte* bytes, Lanes lanes) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(bytes),
                     _mm_packus_epi16(_mm256_castsi256_si128(__m256i(lanes)),
                                      _mm256_extracti128_si256(__m256i(lanes), 1)));
  }

  template <int line>
  KERNEL_TARGET static Lanes shifted(Lanes lanes) {
    const auto all = __m256i(lanes);
    if (line == 0) return Lanes(_mm256_slli_epi32(all, 16));
    if (line == 1) return Lanes(_mm256_slli_epi64(all, 32));
    if (line == 2) return Lanes(_mm256_slli_si256(all, 8));
    return Lanes(_mm256_permute2x128_si256(all, all, 0x08));  // Zeros, and then the low half.
  }
};

}  // namespace

std::unique_ptr<RowKernel> make_avx2_kernel(const Layout& layout) {
  return std::make_unique<KernelLoops<Avx2Ops>>(layout);
}

const PathKernel& avx2_path_kernel() {
  static constexpr PathLoops<Avx2PathOps> kernel;
  return kernel;
}

}  // namespace game::peg

#endif
