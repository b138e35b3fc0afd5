#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "peg/space/dense/layout.hpp"
#include "peg/space/jump_set.hpp"

namespace game::peg {

/// One jump as it bears on the row that it leads into.
struct RowJump {
  Jump jump;
  int source_offset;  ///< The weight of the row that it comes from, less that of this row.
  OuterPattern outer_flip;
  InnerPattern inner_flip;
  std::uint16_t condition;      ///< Which of the table's masks it needs; 0 if it avoids the rim.
  std::array<RowBit, 8> shift;  ///< What it XORs into a bit number, after each motion.
  std::array<std::uint16_t, 8> image;  ///< The jump of the core that each of them turns it into.
  std::uint8_t motion = 0;  ///< What takes the flipped position to that of a pseudo-jump's source.
};

/// For each class of rim, the bits that a jump can lead into.
using RimMasks = std::array<Row, position_classes>;

/// The two jumps over the same three holes of the rim.
struct RimLine {
  RimMasks masks;
  RowBit shift;
};

/// The jumps that lead into a position when a sweep goes in one direction. So those of the
/// backward sweep are the position's legal jumps.
struct JumpTable {
  JumpTable(const Problem& problem, const Layout& layout, Direction sweep);

  /// Pseudo-jumps, which lead into a position from its images, or from their complements.
  struct Images {
    const Layout& source_layout;  ///< It may differ from the target's in its folded symmetries.
    std::vector<std::size_t> motions;
    bool complements;
  };
  JumpTable(const Layout& layout, const Images& images);

  /// The weight of the row that `jump` comes from.
  [[nodiscard]] int source_weight(const RowJump& jump, int weight) const {
    return jump.source_offset + (complements ? -weight : weight);
  }

  const Layout* source_layout;
  Direction direction = Direction::forward;
  bool complements = false;
  std::vector<Address> seeds;  ///< Where the sweep begins: the start, or the finishes.
  std::vector<RowJump> core;   ///< Jumps that touch the core. Sets of jumps index this.
  std::vector<RowJump> rim;    ///< Jumps along the rim, which stay within a row.
  std::vector<RimLine> rim_lines;
  bool rim_needs_one_pass = true;

  std::vector<JumpSet> by_block;  ///< The jumps that a block's outer pegs allow.
  std::vector<JumpSet> by_inner;  ///< The jumps that each inner pattern allows.
  std::vector<RowSet> rows_from;  ///< For each jump of the core, the rows that it can come from.
  std::vector<RowSet> rows_into;  ///< And those that it can lead into.
  JumpSet avoiding_rim;
  std::size_t set_words;  ///< The words of a `JumpSet` that are in use.

  std::vector<RimMasks> masks;  ///< By condition.
};

}  // namespace game::peg
