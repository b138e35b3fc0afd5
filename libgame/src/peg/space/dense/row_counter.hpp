#pragma once

// Counting a row's positions by their pegs takes a population count for each number of rim pegs.
// So rows that are alike in all else are first added up lane by lane, in binary, and only the
// carry out of every sixteen is counted.

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "peg/space/dense/layer.hpp"
#include "peg/space/dense/layout.hpp"

namespace game::peg {

/// One worker's count of the positions of a layer.
class RowCounter {
 public:
  struct Kind {
    int images_log2;
    int core_pegs;
    PositionClass rim_class;
  };

  struct Pile {
    static constexpr int digits_kept = 4;

    std::array<Row, 1 << digits_kept> waiting;
    std::array<Row, digits_kept> digits;  ///< Of the sum of the rows that are not yet counted.
    std::size_t size = 0;                 ///< Of `waiting`.
    Kind kind;
  };

  Pile& pile(Kind kind) {
    std::uint16_t& number = numbers_[kind.images_log2][kind.core_pegs][kind.rim_class];
    if (number == 0) number = add_pile(kind);
    return *in_use_[number - 1];
  }
  [[nodiscard]] const std::vector<Pile*>& piles() const { return in_use_; }

  void clear() {
    in_use_.clear();
    numbers_ = {};
  }

 private:
  std::uint16_t add_pile(Kind kind) {
    if (piles_.size() == in_use_.size()) piles_.emplace_back();
    Pile& pile = *in_use_.emplace_back(&piles_[in_use_.size()]);
    pile.digits = {};
    pile.size = 0;
    pile.kind = kind;
    return in_use_.size();
  }

  std::array<LayerTally::ByPegs<std::array<std::uint16_t, position_classes>>, 4> numbers_{};
  std::vector<Pile*> in_use_;
  std::deque<Pile> piles_;
};

}  // namespace game::peg
