#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "peg/space/jump_filter.hpp"
#include "peg/symmetry.hpp"

namespace game::peg {

/// Positions up to symmetry: each class stands as its least image.
class Orbits {
 public:
  Orbits(const Board& board, Group group)
      : board_(board),
        group_(std::move(group)),
        byte_images_((board.hole_count() + 7) / 8),
        forward_(board.jumps(), Direction::forward, board.full()),
        backward_(board.jumps(), Direction::backward, board.full()) {
    for (std::size_t byte = 0; byte < byte_images_.size(); ++byte) {
      for (Position pegs = 1; pegs < 256; ++pegs) {
        for (std::size_t g = 0; g < group_.size(); ++g) {
          byte_images_[byte][pegs][g] = group_[g](pegs << 8 * byte & board.full());
        }
      }
    }
    for (const Jump& jump : board.jumps()) jump_images_.push_back(images(jump.holes()));
  }

  [[nodiscard]] Position least(Position position) const {
    const Images all = images(position);
    return *std::min_element(all.begin(), all.begin() + static_cast<int>(group_.size()));
  }

  /// How many different images `position` has.
  [[nodiscard]] std::size_t class_size(Position position) const {
    const Images all = images(position);
    std::size_t unmoved = 1;
    for (std::size_t g = 1; g < group_.size(); ++g) unmoved += all[g] == position ? 1 : 0;
    return group_.size() / unmoved;
  }

  [[nodiscard]] bool is_stuck(Position position) const { return forward_(position).empty(); }

  /// Calls `visit(least image, jump, symmetry that gives it)` for each jump in `direction`.
  template <class Visit>
  void for_each_neighbour(Position position, Direction direction, Visit visit) const {
    const Images own = images(position);
    const JumpFilter& possible = direction == Direction::forward ? forward_ : backward_;
    possible(position).for_each([&](std::size_t j) {
      Position best = own[0] ^ jump_images_[j][0];
      std::size_t best_symmetry = 0;
      for (std::size_t g = 1; g < group_.size(); ++g) {
        const Position image = own[g] ^ jump_images_[j][g];
        best_symmetry = image < best ? g : best_symmetry;
        best = std::min(best, image);
      }
      visit(best, board_.jumps()[j], group_[best_symmetry]);
    });
  }

 private:
  using Images = std::array<Position, max_symmetries>;

  [[nodiscard]] Images images(Position position) const {
    Images all{};
    for (const auto& table : byte_images_) {
      for (std::size_t g = 0; g < all.size(); ++g) all[g] |= table[position & 0xFF][g];
      position >>= 8;
    }
    return all;
  }

  const Board& board_;
  Group group_;
  std::vector<std::array<Images, 256>> byte_images_;
  std::vector<Images> jump_images_;
  JumpFilter forward_;
  JumpFilter backward_;
};

}  // namespace game::peg
