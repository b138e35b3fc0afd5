#include "peg/space/dense/orbit_census.hpp"

#include <algorithm>

#include "peg/space/dense/crossings.hpp"
#include "peg/space/dense/measured.hpp"
#include "peg/space/dense/winning_set.hpp"

namespace game::peg {
namespace {

// The images of the start under the motions that keep the finishes.
struct Orbit {
  Orbit(Position start, const Plan& plan) {
    for (std::size_t g = 0; g < plan.motions.size(); ++g) {
      if (!keeps_all(plan.motions[g], plan.finishes)) continue;
      motions.push_back(g);
      const Position image = plan.motions[g](start);
      if (std::ranges::count(images, image) == 0) images.push_back(image);
    }
  }

  std::vector<std::size_t> motions;
  std::vector<Position> images;
};

// The number of jump sequences from the images, and from all starts.
struct PairCount : LaneSums<LanePair> {
  [[nodiscard]] Value seed(Position start) const {
    return {TwoWords{static_cast<std::uint64_t>(std::ranges::count(images, start)), 1}};
  }

  std::span<const Position> images;
};

// Tallies the start's own reachable positions, and shows each layer of them to `visit`.
void sweep_own(SweepContext& own, LayerTally& tally, const WinningSet::Visit& visit) {
  const Plan& plan = own.layout.plan();
  RowSweep rows(own, own.forward);
  std::vector<Layer> reachable(plan.top + 1);
  for_weights(own, "reachable positions", plan.top, 0, [&](int weight) {
    reachable[weight] = rows.compute(weight, reachable, nullptr, &tally);
    visit(weight, reachable[weight]);
    if (weight + plan.reach <= plan.top) reachable[weight + plan.reach] = {};
  });
}

OrbitCensus by_whole_sweep(SweepContext& own, const Orbit& orbit) {
  const Plan plan =
      own.layout.plan().between(own.problem.board, orbit.images, own.layout.plan().finishes);
  SweepContext folded(own, plan);
  std::vector<Layer> layers(plan.top + 1);  // At first all that can finish, and then the winning.
  RowSweep backward(folded, folded.backward);
  for_weights(folded, "positions that can finish", 0, plan.top, [&](int weight) {
    layers[weight] = backward.compute(weight, layers, nullptr, nullptr);
  });

  OrbitCensus census;
  const JumpTable unfolding(own.layout, {folded.layout, {0}, false});
  const JumpTable folding(folded.layout, {own.layout, orbit.motions, false});
  RowSweep unfold(own, unfolding);
  RowSweep fold(folded, folding);
  sweep_own(own, census.reachable, [&](int weight, const Layer& reachable) {
    std::vector<Layer> winning(weight + 1);
    winning[weight] = unfold.compute(weight, layers, &reachable, &census.winning);
    layers[weight] = fold.compute(weight, winning, nullptr, nullptr);
  });

  Measured<PathCount> paths(folded, PathCount(), Direction::backward);
  paths.compute_all("solutions", layers, {&own.problem.start, 1});
  census.solutions = to_count(paths.at(own.problem.start));
  return census;
}

OrbitCensus by_half_sweep(SweepContext& own, const Orbit& orbit,
                          const std::vector<Position>& starts) {
  const Plan plan =
      own.layout.plan().between(own.problem.board, starts, own.layout.plan().finishes);
  SweepContext folded(own, plan);
  WinningSet winning(folded, WinningSet::Figures::none);
  const std::span<const Layer> heavy = winning.heavy_layers();

  OrbitCensus census;
  const JumpTable unfolding(own.layout, {folded.layout, {0}, false});
  const JumpTable mirroring(own.layout, {folded.layout, {0}, true});
  RowSweep unfold(own, unfolding);
  RowSweep mirror(own, mirroring);
  sweep_own(own, census.reachable, [&](int weight, const Layer& reachable) {
    (2 * weight < plan.all_weight ? mirror : unfold)
        .compute(weight, heavy, &reachable, &census.winning);
  });

  Measured<PairCount> paths(folded, {.images = orbit.images}, Direction::forward);
  paths.compute_heavy_half("solutions", heavy);
  census.solutions =
      to_count(to_wide(count_pair_crossings(folded, paths.layers())) / orbit.images.size());
  return census;
}

}  // namespace

std::optional<OrbitCensus> census_by_orbit(SweepContext& context) {
  const Plan& own = context.layout.plan();
  if (own.prunes || context.folder.exists()) return std::nullopt;
  const Orbit orbit(context.problem.start, own);
  if (orbit.images.size() < 2) return std::nullopt;

  std::vector<Position> starts = own.finishes;
  for (Position& start : starts) start ^= context.problem.board.full();
  const auto is_heavy = [&](Position start) { return 2 * own.weight(start) > own.all_weight; };
  const bool halves_pay = std::ranges::count(starts, context.problem.start) != 0 &&
                          starts.size() <= 2 * orbit.images.size() &&
                          std::ranges::all_of(starts, is_heavy);
  // A whole sweep takes less room.
  const auto census =
      halves_pay ? if_room([&] { return by_half_sweep(context, orbit, starts); }) : std::nullopt;
  return census ? census : if_room([&] { return by_whole_sweep(context, orbit); });
}

}  // namespace game::peg
