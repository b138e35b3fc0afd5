#include <cstring>

#define KERNEL_TARGET
#include "peg/space/dense/butterfly.hpp"
#include "peg/space/dense/kernel_loops.hpp"
#include "peg/space/dense/path_loops.hpp"

namespace game::peg {
namespace {

// Two words: every 64-bit processor has vectors of this width.
using Pair [[gnu::vector_size(16)]] = std::uint64_t;

struct Pairs {
  Pair a, b, c, d;

  Pairs operator|(const Pairs& other) const {
    return {a | other.a, b | other.b, c | other.c, d | other.d};
  }
  Pairs operator&(const Pairs& other) const {
    return {a & other.a, b & other.b, c & other.c, d & other.d};
  }
  Pairs operator^(const Pairs& other) const {
    return {a ^ other.a, b ^ other.b, c ^ other.c, d ^ other.d};
  }
};

template <class Item>
Item read(const void* items, std::size_t index) {
  Item item;
  std::memcpy(&item, static_cast<const std::byte*>(items) + index * sizeof item, sizeof item);
  return item;
}

// Swaps the pairs of bits 2^stage apart whose lower one is in `lower`.
Pair swap_bits(Pair bits, int stage, Pair lower) {
  const Pair differing = (bits ^ bits >> (1 << stage)) & lower;
  return bits ^ (differing | differing << (1 << stage));
}

struct PortableOps {
  using Bits = Pairs;

  static Bits load(const void* bytes) { return read<Bits>(bytes, 0); }
  static void store(void* bytes, const Bits& bits) { std::memcpy(bytes, &bits, sizeof bits); }

  static bool is_zero(const Bits& bits) {
    const Pair any = bits.a | bits.b | bits.c | bits.d;
    return (any[0] | any[1]) == 0;
  }

  // Four at a time: a sum carries into the top bit of each, and a product gathers those bits.
  static std::uint32_t nonzero(const std::uint16_t* numbers) {
    std::uint32_t found = 0;
    for (std::size_t i = 0; i < 8; ++i) {
      const std::uint64_t tops =
          (read<std::uint64_t>(numbers, i) + 0x7FFF'7FFF'7FFF'7FFF) & 0x8000'8000'8000'8000;
      found |= static_cast<std::uint32_t>(tops * 0x2000'4000'8001 >> 60) << 4 * i;
    }
    return found;
  }

  class Flip {
   public:
    explicit Flip(std::size_t shift) : shift_(shift) {}

    Bits operator()(const Bits& row) const {
      const auto pair = [&](std::size_t i) {
        return Pair{read<std::uint64_t>(&row, 2 * i ^ shift_ / 64),
                    read<std::uint64_t>(&row, (2 * i + 1) ^ shift_ / 64)};
      };
      Bits bits{pair(0), pair(1), pair(2), pair(3)};
      for (const int stage : SetBits(shift_ % 64)) {
        const Pair all = {Butterfly::pairs[stage], Butterfly::pairs[stage]};
        for (Pair* part : {&bits.a, &bits.b, &bits.c, &bits.d})
          *part = swap_bits(*part, stage, all);
      }
      return bits;
    }

   private:
    std::size_t shift_;
  };

  // A triangular map moves whole words, and then permutes each with a butterfly.
  class Map {
   public:
    explicit Map(const RowMap& map) : butterfly_(map) {
      for (std::size_t i = 0; i < words_.size(); ++i) words_[i] = map[64 * i] / 64;
    }

    Bits operator()(const std::byte* row, std::size_t shift) const {
      const auto pair = [&](std::size_t i) {
        Pair bits = {read<std::uint64_t>(row, words_[2 * i] ^ shift / 64),
                     read<std::uint64_t>(row, words_[2 * i + 1] ^ shift / 64)};
        for (int stage = Butterfly::stages - 1; stage >= 0; --stage) {
          bits =
              swap_bits(bits, stage,
                        read<Pair>(&butterfly_.swaps[stage], i) ^ Butterfly::toggle(stage, shift));
        }
        return bits;
      };
      return {pair(0), pair(1), pair(2), pair(3)};
    }

   private:
    Butterfly butterfly_;
    std::array<std::uint8_t, 8> words_{};
  };
};

struct PortablePathOps {
  using Eight [[gnu::vector_size(16)]] = std::uint16_t;

  struct Lanes {
    Eight low, high;

    Lanes operator+(const Lanes& other) const { return {low + other.low, high + other.high}; }
    Lanes operator|(const Lanes& other) const { return {low | other.low, high | other.high}; }
    Lanes operator&(std::uint16_t mask) const { return {low & mask, high & mask}; }
    Lanes operator>>(int bits) const { return {low >> bits, high >> bits}; }
  };

  static Lanes load(const ByteSums& sums) { return {read<Eight>(&sums, 0), read<Eight>(&sums, 1)}; }

  static void store(ByteSums& sums, const Lanes& lanes) {
    std::memcpy(&sums.lanes[0], &lanes.low, sizeof(Eight));
    std::memcpy(&sums.lanes[8], &lanes.high, sizeof(Eight));
  }

  static bool is_zero(const Lanes& lanes) {
    const auto any = Pair(lanes.low | lanes.high);
    return (any[0] | any[1]) == 0;
  }

  template <std::size_t width>
  static void add_picked(ByteSums* sums, const std::byte* bytes, std::size_t stride,
                         const StripPicks& picks) {
    for (std::size_t half = 0; half < 2; ++half) {
      const auto order = read<Eight>(&picks, half);
      const Eight mask = Eight(order != StripPicks::none) >> 8;
      const auto from = std::bit_cast<std::array<std::uint16_t, 8>>(order % strip_size);
      for (std::size_t i = 0; i < width; ++i) {
        const auto lane = [&](std::size_t k) {
          return read<std::uint16_t>(bytes + i * stride + from[k], 0);
        };
        const Eight picked{lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)};
        const Eight sum = read<Eight>(&sums[i], half) + (picked & mask);
        std::memcpy(&sums[i].lanes[half * from.size()], &sum, sizeof sum);
      }
    }
  }

  static void store_bytes(std::byte* bytes, const Lanes& lanes) {
    const auto all = std::bit_cast<std::array<std::uint16_t, strip_size>>(lanes);
    for (std::size_t lane = 0; lane < strip_size; ++lane) bytes[lane] = std::byte(all[lane]);
  }

  template <int line>
  static Lanes shifted(const Lanes& lanes) {
    using Four [[gnu::vector_size(16)]] = std::uint32_t;
    const auto within = [](Eight half) {
      if (line == 0) return Eight(Four(half) << 16);
      return Eight(line == 1 ? Pair(half) << 32 : Pair{0, Pair(half)[0]});
    };
    return line == 3 ? Lanes{{}, lanes.low} : Lanes{within(lanes.low), within(lanes.high)};
  }
};

}  // namespace

std::unique_ptr<RowKernel> make_portable_kernel(const Layout& layout) {
  return std::make_unique<KernelLoops<PortableOps>>(layout);
}

const PathKernel& portable_path_kernel() {
  static constexpr PathLoops<PortablePathOps> kernel;
  return kernel;
}

}  // namespace game::peg
