#pragma once

// A row of counts takes two forms while it is summed. What the jumps from other rows bring is added
// byte by byte, in lanes of 16 bits, which need no carries. The jumps along the rim then add sums
// to sums, and need more room: for them, three bytes make a limb, in a lane of 32 bits.

#include <array>
#include <cstddef>
#include <cstdint>

#include "peg/space/dense/strip_chunk.hpp"
#include "peg/space/jump_set.hpp"

namespace game::peg {

/// The sums of one byte of a strip's counts.
struct alignas(32) ByteSums {
  std::array<std::uint16_t, strip_size> lanes;
};
using StripSums = std::array<ByteSums, max_width>;

constexpr std::size_t limb_bytes = 3;
constexpr int limb_bits = 8 * limb_bytes;
constexpr std::size_t max_limbs = max_width / limb_bytes;
/// A lane can take the sum of so many limbs, and a carry.
constexpr int limbs_a_lane = (1 << (32 - limb_bits)) - 1;

/// Of the two jumps over three holes, only one can lead into a position.
constexpr int most_jumps_in = JumpSet::capacity / 2;
static_assert(most_jumps_in < limbs_a_lane);

/// One limb of half a strip.
struct alignas(32) Octet {
  static constexpr std::size_t size = strip_size / 2;
  std::array<std::uint32_t, size> lanes;

  friend auto operator<=>(const Octet&, const Octet&) = default;
};

/// One limb of a row.
struct alignas(64) Plane : std::array<Octet, 2 * strips_a_row> {
  [[nodiscard]] std::uint32_t lane(std::size_t index) const {
    return (*this)[index / Octet::size].lanes[index % Octet::size];
  }
};

/// One worker's room for summing a row. Between rows it is all 0.
struct PathSums {
  /// Gives a position of the next row the count 1.
  void seed(RowBit index) {
    bytes[index / strip_size][0].lanes[index % strip_size] = 1;
    width = 1;
  }

  std::array<StripSums, strips_a_row> bytes{};
  std::size_t width = 0;                      ///< The bytes in use.
  std::array<Plane, max_limbs + 1> planes{};  ///< The last is only for carries that overflow.
};

}  // namespace game::peg
