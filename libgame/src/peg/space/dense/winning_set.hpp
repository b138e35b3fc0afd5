#pragma once

// Few heavy positions can be reached, and few light ones can reach the finish. So the winning set
// is found from those two small halves, and the large halves are never stored:
//
//   weight   1. forward    2. backward    3. forward, within 2    4. backward, within 1
//   heavy    reachable                                            winning
//   light                  can finish     winning
//
// Counting the reachable positions carries step 1 on to the end, keeping only a window of layers.
//
// On a large board, steps 1 and 2 leave out what pagoda functions refute. They still find every
// winning position, so steps 3 and 4 stay exact.
//
// If the problem is its own mirror, the positions that can finish are the mirrors of the reachable
// ones, and one forward sweep is enough: see mirror.hpp. If step 1 is pruned, its mirrors are
// step 2.

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "peg/space/dense/mirror.hpp"
#include "peg/space/dense/row_sweep.hpp"

namespace game::peg {

/// The positions on the way from a start to a finish. They are found when first asked for.
class WinningSet {
 public:
  /// Sees each layer of reachable positions, from the heaviest down.
  using Visit = std::function<void(int weight, const Layer& reachable)>;

  enum class Figures { tallied, none };

  explicit WinningSet(SweepContext& context, Figures figures = Figures::tallied);

  /// Step 1, carried on to the end. It adds to `tally`, and calls `visit`, if they are given.
  void sweep_reachable(LayerTally* tally, const Visit& visit);

  /// By weight.
  std::span<const Layer> layers();
  /// The same, but that those of less than half of all weight may be missing.
  std::span<const Layer> heavy_layers();
  bool contains(Position position);

  LayerTally tally();
  /// See `Space::winning_by_layer`.
  [[nodiscard]] std::vector<double> stored_by_layer() const;

  [[nodiscard]] const std::optional<Mirror>& mirror() const { return mirror_; }

 private:
  void sweep(std::string_view stage, Direction direction, int first, int last, bool within_old);
  void mirror_light(const Mirror& mirror);
  void keep_winning(RowSweep& mirrors, int weight);
  LayerTally* tally_of(int weight) { return keeps_tallies_ ? &tallies_[weight] : nullptr; }

  SweepContext& context_;
  const Plan& plan_;
  int middle_;  // The heaviest weight of the light half.
  std::optional<Mirror> mirror_;
  std::optional<Mirror> pruned_mirror_;  // It only stands in for step 2.
  std::vector<Layer> layers_;
  std::vector<LayerTally> tallies_;
  bool keeps_tallies_;
  bool has_heavy_ = false;  // The result of step 1.
  bool is_found_ = false;
  bool lacks_light_ = false;  // They are the mirrors of the heavy layers.
};

}  // namespace game::peg
