#include "peg/space/dense/orbit_census.hpp"

#include <algorithm>

#include "peg/space/dense/crossings.hpp"
#include "peg/space/dense/measured.hpp"
#include "peg/space/dense/row_sweep.hpp"
#include "peg/space/dense/winning_set.hpp"

namespace game::peg {
namespace {

Count solutions_from(Position start, SweepContext& orbit, std::span<const Layer> winning) {
  Measured<PathCount> paths(orbit, PathCount(), Direction::backward);
  paths.compute_all("solutions", winning, {&start, 1});
  return to_count(paths.at(start));
}

std::vector<Layer> can_finish(SweepContext& orbit) {
  RowSweep rows(orbit, orbit.backward);
  std::vector<Layer> layers(orbit.layout.plan().top + 1);
  for_weights(orbit, "positions that can finish", 0, orbit.layout.plan().top,
              [&](int weight) { layers[weight] = rows.compute(weight, layers, nullptr, nullptr); });
  return layers;
}

// Counts the start's own positions, and returns the winning ones of all its images.
std::vector<Layer> find_winning(SweepContext& own, SweepContext& orbit,
                                const std::vector<std::size_t>& motions, OrbitCensus& census) {
  const Plan& plan = own.layout.plan();
  const JumpTable unfolding(own.layout, {orbit.layout, {0}, false});
  const JumpTable folding(orbit.layout, {own.layout, motions, false});
  RowSweep forward(own, own.forward);
  RowSweep unfold(own, unfolding);
  RowSweep fold(orbit, folding);
  std::vector<Layer> folded = can_finish(orbit);
  std::vector<Layer> reachable(plan.top + 1);
  for_weights(own, "reachable positions", plan.top, 0, [&](int weight) {
    reachable[weight] = forward.compute(weight, reachable, nullptr, &census.reachable);
    std::vector<Layer> winning(plan.top + 1);
    winning[weight] = unfold.compute(weight, folded, &reachable[weight], &census.winning);
    folded[weight] = fold.compute(weight, winning, nullptr, nullptr);
    if (weight + plan.reach <= plan.top) reachable[weight + plan.reach] = {};
  });
  return folded;
}

struct PairCount {
  using Value = LanePair;

  [[nodiscard]] Value seed(Position start) const {
    return {TwoWords{static_cast<std::uint64_t>(std::ranges::count(images, start)), 1}};
  }
  static void add(Value& sum, const Value& value, Hop /*hop*/) { sum += value; }
  static Value settle(const Value& value, Position /*position*/) { return value; }

  std::span<const Position> images;
};

OrbitCensus by_pair(SweepContext& own, const std::vector<Position>& images, const std::vector<Position>& starts) {
  const Plan& plan = own.layout.plan();
  const Plan folded = plan.between(own.problem.board, starts, plan.finishes);
  SweepContext orbit(own, folded);
  WinningSet set(orbit, WinningSet::Figures::none);
  const std::span<const Layer> winning = set.heavy_layers();
  OrbitCensus census;
  {
    Measured<PairCount> paths(orbit, {images}, Direction::forward);
    paths.compute_heavy_half(winning);
    census.solutions = to_count(to_wide(count_pair_crossings(orbit, paths.layers())) / images.size());
  }
  const JumpTable unfolding(own.layout, {orbit.layout, {0}, false});
  const JumpTable mirroring(own.layout, {orbit.layout, {0}, true});
  RowSweep forward(own, own.forward);
  RowSweep unfold(own, unfolding);
  RowSweep mirror(own, mirroring);
  std::vector<Layer> reachable(plan.top + 1);
  for_weights(own, "reachable positions", plan.top, 0, [&](int weight) {
    reachable[weight] = forward.compute(weight, reachable, nullptr, &census.reachable);
    (2 * weight >= plan.all_weight ? unfold : mirror).compute(weight, winning, &reachable[weight], &census.winning);
    if (weight + plan.reach <= plan.top) reachable[weight + plan.reach] = {};
  });
  return census;
}

}  // namespace

std::optional<OrbitCensus> census_by_orbit(SweepContext& context) {
  const Plan& own = context.layout.plan();
  if (own.prunes || context.folder.exists()) return std::nullopt;
  std::vector<Position> images;
  std::vector<std::size_t> motions;
  for (std::size_t g = 0; g < own.motions.size(); ++g) {
    if (!keeps_all(own.motions[g], own.finishes)) continue;
    motions.push_back(g);
    const Position image = own.motions[g](context.problem.start);
    if (std::ranges::count(images, image) == 0) images.push_back(image);
  }
  if (images.size() < 2) return std::nullopt;
  try {
    std::vector<Position> starts = own.finishes;
    for (Position& start : starts) start ^= context.problem.board.full();
    if (std::ranges::count(starts, context.problem.start) != 0) return by_pair(context, images, starts);
    const Plan plan = own.between(context.problem.board, images, own.finishes);
    SweepContext orbit(context, plan);
    OrbitCensus census;
    const std::vector<Layer> winning = find_winning(context, orbit, motions, census);
    census.solutions = solutions_from(context.problem.start, orbit, winning);
    return census;
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

}  // namespace game::peg
