#pragma once

// Counts the paths from the start to every reachable position, 16 positions at a time.
//
// A `ValueSweep` adds one count at a time, which suits the thin rows of the winning set. Rows of
// reachable positions are a third full. And a jump from a reachable position leads to another, so
// whole strips can be added without asking which of their lanes are in the set.

#include <memory>
#include <span>
#include <vector>

#include "peg/space/dense/path_kernel.hpp"
#include "peg/space/dense/sweep.hpp"

namespace game::peg {

/// The layers of those counts, as they are computed and dropped.
class PathSweep {
 public:
  explicit PathSweep(SweepContext& context);
  ~PathSweep();

  /// `reachable` must be all the reachable positions of `weight`. Their paths, and the games that
  /// end there, are added to `tally`.
  void compute(int weight, const Layer& reachable, LayerTally& tally);
  void drop(int weight) { layers_[weight] = {}; }

  [[nodiscard]] Count at(Position position) const;

 private:
  struct Scratch;
  struct Target;

  std::span<const std::byte> compute_unit(int weight, std::size_t block, const Layer& reachable,
                                          std::size_t worker) const;
  void list_pulls(Scratch& scratch) const;
  void sum_row(const Target& row, const RowChunk& set, Scratch& scratch) const;

  SweepContext& context_;
  const Layout& layout_;
  const JumpTable& jumps_;
  const PathKernel& kernel_;
  RimStrips strips_;
  StripRoutes routes_;
  RimWaves waves_;
  Arena arena_;
  std::vector<std::unique_ptr<Scratch>> scratch_;  // One for each worker.
  std::vector<Layer> layers_;
};

}  // namespace game::peg
