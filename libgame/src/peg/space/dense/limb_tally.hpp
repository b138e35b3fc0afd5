#pragma once

// Sorting a row's counts by their pegs would take a mask for each number of rim pegs. So the planes
// of rows that are alike in all else are first added up lane by lane, for as long as that fits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "peg/space/dense/layer.hpp"
#include "peg/space/dense/layout.hpp"
#include "peg/space/dense/path_sums.hpp"

namespace game::peg {

/// Adds up one worker's counts of paths from the start, as their rows are made.
class LimbTally {
 public:
  /// What rows must share to be added up lane by lane.
  struct Kind {
    std::uint8_t images_log2;  ///< Each position stands for 2^this.
    std::uint8_t core_pegs;
    PositionClass rim_class;
    std::uint8_t limb = 0;
  };

  explicit LimbTally(const Layout& layout) : layout_(layout) {}

  /// Where to add one limb of one more row, lane by lane.
  Plane& pile_for(Kind kind);
  /// Adds the games that end at the `stuck` positions of a row.
  void add_ended(Kind kind, StripRow counts, const Row& stuck);
  void drain_into(LayerTally& total);

 private:
  struct Pile {
    Plane sum{};
    int size = 0;
    Kind kind;
  };

  Pile*& pile_of(Kind kind) {
    return pile_of_[kind.images_log2][kind.core_pegs][kind.rim_class][kind.limb];
  }
  void sort_by_pegs(Pile& pile);

  const Layout& layout_;
  std::deque<Pile> piles_;
  // By the parts of their kind. Null until they are needed.
  std::array<LayerTally::ByPegs<std::array<std::array<Pile*, max_limbs>, position_classes>>, 4>
      pile_of_{};
  // By limb. A layer has fewer than 2^52 positions, so these cannot wrap.
  std::array<LayerTally::ByPegs<Wide>, max_limbs> paths_{};
  LayerTally::ByPegs<Count> ended_{};
};

}  // namespace game::peg
