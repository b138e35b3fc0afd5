#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/peg.hpp"

namespace game::peg {

/// Counts the legal jumps of a position.
///
/// Three holes in a line allow one jump if the middle has a peg and the ends differ, and otherwise
/// none. Both facts are XORs of holes, so a table for each byte gives them for 64 lines at once.
class JumpCounter {
 public:
  explicit JumpCounter(const Board& board);

  int operator()(Position position) const { return with_complement(position)[0]; }

  /// Those of the position, and those of its complement.
  [[nodiscard]] std::array<int, 2> with_complement(Position position) const {
    std::array<int, 2> totals{};
    for (const Tables& tables : tables_) {
      Lines lines = tables[0][position & 0xFF];
      for (std::size_t i = 1; i < tables.size(); ++i) lines ^= tables[i][position >> 8 * i & 0xFF];
      totals[0] += count_bits(lines[0] & lines[1]);
      totals[1] += count_bits(~lines[0] & lines[1]);
    }
    return totals;
  }

 private:
  // The lines whose middle has a peg, and those whose ends differ.
  using Lines [[gnu::vector_size(16)]] = std::uint64_t;
  using Tables = std::array<std::array<Lines, 256>, sizeof(Position)>;

  // For plain x86-64, `std::popcount` is a call, around which the caller must save its registers.
  static int count_bits(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
    bits = (bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
    return static_cast<int>(bits * 0x0101'0101'0101'0101 >> 56);
  }

  std::vector<Tables> tables_;  // For each 64 lines.
};

}  // namespace game::peg
