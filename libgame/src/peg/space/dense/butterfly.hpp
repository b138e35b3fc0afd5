#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "peg/space/dense/row.hpp"

namespace game::peg {

/// A triangular map's work within each word, as swaps of bits 32, 16, ... 1 apart, in that order.
/// Stage s swaps the pairs whose lower bit is in `swaps[s]`. Bit s of a shift swaps the others.
struct Butterfly {
  static constexpr int stages = 6;

  /// The lower bit of every pair of each stage.
  static constexpr std::array<std::uint64_t, stages> pairs = {
      0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
      0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

  explicit Butterfly(const RowMap& map) {
    for (std::size_t index = 0; index < Row::bits; ++index) {
      for (const int stage : SetBits((map[index] ^ index) & ~index & 63))
        swaps[stage].insert(index);
    }
  }

  /// What to XOR into `swaps[stage]` for a shift.
  static constexpr std::uint64_t toggle(int stage, unsigned shift) {
    return pairs[stage] & -std::uint64_t{shift >> stage & 1};
  }

  std::array<Row, stages> swaps{};
};

}  // namespace game::peg
