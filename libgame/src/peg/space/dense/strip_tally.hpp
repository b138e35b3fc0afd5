#pragma once

// Sorting a strip's counts by their pegs goes lane by lane. So strips that are alike in all that
// matters are first added up as vectors, for as long as that fits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "peg/space/dense/layer.hpp"
#include "peg/space/dense/rim_strips.hpp"

namespace game::peg {

/// Adds up one worker's counts of paths from the start, as their rows are made.
class StripTally {
 public:
  /// What rows must share for their strips to go on the same piles.
  struct Kind {
    std::size_t images_log2;  ///< Each position stands for 2^this.
    std::size_t core_pegs;
  };

  explicit StripTally(std::span<const RimStrips::Shape> shapes) : shapes_(shapes) {}

  /// By shape.
  StripPile* piles_for(Kind kind) {
    std::vector<StripPile>& piles = piles_[kind.images_log2][kind.core_pegs];
    if (piles.empty()) piles.resize(shapes_.size());
    return piles.data();
  }
  /// Leaves the pile empty.
  void sort_by_pegs(Kind kind, std::size_t shape);
  /// Adds the games that end at one position.
  void add_ended(Kind kind, int rim_pegs, Count paths);
  /// All that was added since the last call.
  LayerTally drain();

 private:
  std::span<const RimStrips::Shape> shapes_;
  // By the parts of their kind. Empty until they are needed.
  std::array<LayerTally::ByPegs<std::vector<StripPile>>, 4> piles_;
  // A layer has fewer than 2^52 positions, so these cannot wrap.
  using ByByte = std::array<std::uint64_t, max_width>;
  LayerTally::ByPegs<ByByte> paths_{};
  LayerTally::ByPegs<Count> ended_{};
};

}  // namespace game::peg
