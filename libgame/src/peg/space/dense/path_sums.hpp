#pragma once

// Counts are added byte by byte, in lanes of 16 bits. So carries can wait until a row is stored.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "peg/space/dense/strip_chunk.hpp"
#include "peg/space/jump_set.hpp"

namespace game::peg {

/// The sums of one byte of a strip's counts.
struct alignas(32) ByteSums {
  std::array<std::uint16_t, strip_size> lanes;

  friend bool operator==(const ByteSums&, const ByteSums&) = default;
};
/// The last is only for carries that overflow.
using StripSums = std::array<ByteSums, max_width + 1>;

/// A lane can take the sum of so many bytes, and a carry.
constexpr int bytes_a_lane = 256;

/// Of the two jumps over three holes, only one can lead into a position.
constexpr int most_jumps_in = JumpSet::capacity / 2;
static_assert(most_jumps_in < bytes_a_lane);

/// Each line takes a bit of the lane number: see rim_strips.hpp.
constexpr int max_lines = std::countr_zero(strip_size);

/// What sets the strips of a row apart.
struct StripKinds {
  std::array<StripSet, max_lines + 1> with_lines{};  ///< By the lines that allow a jump in them.
  std::array<std::uint16_t, strips_a_row> shape{};
};

/// The sum of some finished strips of one shape.
struct StripPile {
  StripSums sums{};
  int size = 0;
};

/// One worker's room for summing a row. Between rows it is all 0.
struct PathSums {
  /// Gives a position of the next row the count 1.
  void seed(RowBit slot) {
    bytes[slot / strip_size][0].lanes[slot % strip_size] = 1;
    width = 1;
  }

  std::array<StripSums, strips_a_row> bytes{};
  std::size_t width = 0;  ///< The bytes in use.
};

}  // namespace game::peg
