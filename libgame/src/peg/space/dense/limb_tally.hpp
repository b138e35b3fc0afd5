#pragma once

// Sorting a row's counts by their pegs would take a mask for each number of rim pegs. So the planes
// of rows that are alike in all else are first added up lane by lane, for as long as that fits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "peg/space/dense/path_kernel.hpp"
#include "peg/space/dense/sweep.hpp"

namespace game::peg {

/// `number` with one more limb below it. Throws `Error` if that would wrap.
Count append_limb(Count number, Count limb);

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

  LimbTally(const SweepContext& context, const PathKernel& kernel)
      : context_(context), kernel_(kernel) {}

  void add_row(Kind kind, const PathKernel::Planes& counts);
  /// Adds the games that end at the `stuck` positions of a row.
  void add_ended(Kind kind, const PathKernel::Planes& counts, const Row& stuck);
  void drain_into(LayerTally& total);

 private:
  struct Pile {
    Plane sum{};
    int size = 0;
    Kind kind;
  };

  // A layer has fewer than 2^52 positions, so these cannot wrap.
  using ByLimb = std::array<LayerTally::ByPegs<Wide>, max_limbs>;

  Pile*& pile_of(Kind kind) {
    return pile_of_[kind.images_log2][kind.core_pegs][kind.rim_class][kind.limb];
  }
  void sort_by_pegs(Pile& pile);

  const SweepContext& context_;
  const PathKernel& kernel_;
  std::deque<Pile> piles_;
  // By the parts of their kind. Null until they are needed.
  std::array<LayerTally::ByPegs<std::array<std::array<Pile*, max_limbs>, position_classes>>, 4>
      pile_of_{};
  ByLimb paths_{};
  ByLimb ended_{};
};

}  // namespace game::peg
