#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "peg/space/dense/plan.hpp"
#include "peg/space/dense/rim_index.hpp"
#include "support/memory_budget.hpp"

namespace game::peg {

/// The inner or outer pegs of a position, packed together.
using InnerPattern = std::uint16_t;
using OuterPattern = std::uint32_t;

/// A bit for each row of each group. Every group begins a word.
using RowSet = std::vector<std::uint64_t>;

/// What a pattern of inner or outer pegs adds to a position.
struct CorePart {
  Position pegs = 0;
  std::uint16_t weight = 0;
  std::uint16_t kept_by = 0;  ///< A bit for each symmetry, but the identity, that keeps it.
  std::uint8_t peg_count = 0;
  PositionClass position_class = 0;
};

struct Block : CorePart {
  OuterPattern pattern = 0;
  std::uint8_t images_log2 = 0;  ///< Each of its positions stands for 2^this.
  std::uint8_t own_motions = 0;  ///< A bit for each folded one, but the identity, that keeps it.
};

/// A stored block, and the motion that leads to it.
struct BlockImage {
  std::uint32_t block : 29;
  std::uint32_t symmetry : 3;
};

/// The rows of a unit that the block's own motions make of one another.
struct RowOrbit {
  std::uint16_t first;
  std::uint8_t motion;  ///< It takes the row in hand to the first.
  std::uint8_t size_log2;
};

/// Where a position's bit is.
struct Address {
  int weight;
  std::uint32_t block;
  std::uint16_t row;  ///< Within the unit.
  RowBit bit;
};

/// The tables that turn positions into addresses and back. plan.hpp has the picture.
class Layout {
 public:
  Layout(const Problem& problem, const Plan& plan, MemoryBudget& budget);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const RimIndex& rim() const { return rim_; }

  /// Lightest first.
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  /// The first block that can have rows of `weight`, and one past the last.
  [[nodiscard]] std::pair<std::size_t, std::size_t> blocks_of(int weight) const;
  /// The stored block for the image of `pattern` under a motion.
  [[nodiscard]] BlockImage image_of(OuterPattern pattern, std::size_t motion) const {
    return motion == 0 ? images_[pattern] : image_of_moved(pattern, motion);
  }

  [[nodiscard]] const CorePart& inner(InnerPattern pattern) const { return inner_[pattern]; }

  /// The rows of a unit.
  [[nodiscard]] std::span<const InnerPattern> rows_of(const Block& block, int weight) const {
    const std::size_t group = group_of(block, weight);
    return group < groups_.size() ? groups_[group] : std::span<const InnerPattern>();
  }
  /// Units share their lists of rows. A unit with no rows may have a group past the last.
  [[nodiscard]] const std::vector<std::vector<InnerPattern>>& groups() const { return groups_; }
  [[nodiscard]] std::size_t group_of(const Block& block, int weight) const {
    return group_of(weight - block.weight, block.position_class);
  }
  /// Where a group begins in a `RowSet`. One past the last group, this is the size of the set.
  [[nodiscard]] std::size_t first_word(std::size_t group) const { return first_words_[group]; }
  /// The rows that have exactly `pegs` on the inner holes among `holes`.
  [[nodiscard]] RowSet rows_showing(Position holes, Position pegs) const;
  [[nodiscard]] std::size_t most_rows() const { return most_rows_; }

  /// For each inner pattern, the row of its image under a motion.
  [[nodiscard]] const std::uint16_t* rows_after(std::size_t symmetry) const {
    return rows_after_[symmetry].data();
  }

  /// The same for the inverse of the symmetry.
  [[nodiscard]] const std::uint16_t* rows_before(std::size_t symmetry) const {
    return rows_after(inverses_[symmetry]);
  }

  [[nodiscard]] RowOrbit orbit_of(const Block& block, InnerPattern row) const;

  /// For each motion, the one that comes of making it after `first`.
  [[nodiscard]] const std::array<std::uint8_t, 8>& products(std::size_t first) const {
    return products_[first];
  }

  /// The class that the rim must have in a row.
  [[nodiscard]] PositionClass rim_class(const Block& block, InnerPattern row) const {
    return block.position_class ^ inner_[row].position_class;
  }

  /// Empty for a position of another class than the start.
  [[nodiscard]] std::optional<Address> address_of(Position position) const;

 private:
  // Rows are grouped by weight, and by the part of their class that no rim can make up for.
  [[nodiscard]] std::size_t group_of(int weight, PositionClass position_class) const {
    return static_cast<std::size_t>(weight) * position_classes + residue_[position_class];
  }

  [[nodiscard]] BlockImage image_of_moved(OuterPattern pattern, std::size_t motion) const;

  void index_rows();
  void index_row_sets();
  void index_blocks(MemoryBudget& budget);

  const Board& board_;
  const Plan& plan_;
  RimIndex rim_;
  PositionClass start_class_;
  std::array<PositionClass, position_classes> residue_{};
  std::vector<CorePart> inner_;
  std::vector<std::vector<InnerPattern>> groups_;
  std::vector<std::vector<std::uint16_t>> rows_after_;
  std::vector<std::size_t> inverses_;
  std::array<std::array<std::uint8_t, 8>, 8> products_{};  // By the first motion and the second.
  std::vector<std::vector<OuterPattern>> outer_moves_;     // By motion and outer hole.
  std::vector<std::size_t> first_words_;
  RowSet all_rows_;
  std::vector<RowSet> rows_with_peg_;  // By hole.
  std::size_t most_rows_ = 0;
  MemoryBudget::Lease lease_;
  std::vector<Block> blocks_;  // Their classes include the start's.
  std::vector<BlockImage> images_;
};

}  // namespace game::peg
