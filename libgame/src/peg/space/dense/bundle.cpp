#include "peg/space/dense/bundle.hpp"

#include <algorithm>
#include <bit>

#include "peg/solver/position_class.hpp"
#include "peg/space/dense/crossings.hpp"
#include "peg/space/dense/measured.hpp"
#include "peg/space/dense/winning_set.hpp"

namespace game::peg {
namespace {

// The number of jump sequences from each start.
struct LaneCount : LaneSums<Lanes> {
  [[nodiscard]] Value seed(Position start) const {
    Value value{};
    value.set(std::ranges::find(starts, start) - starts.begin(), 1);
    return value;
  }

  std::span<const Position> starts;
};

// The start, and the complements of its finishes.
std::vector<Position> fellow_starts(const Problem& problem, const Plan& plan) {
  std::vector<Position> starts = {problem.start};
  for (const Position finish : plan.finishes) {
    const Position start = problem.board.full() ^ finish;
    if (start != problem.start) starts.push_back(start);
  }
  return starts;
}

LaneCounts count_lanes(SweepContext& owner, const Plan& plan) {
  SweepContext context(owner, plan);
  WinningSet winning(context, WinningSet::Figures::none);
  Measured<LaneCount> paths(context, {.starts = plan.starts}, Direction::forward);
  paths.compute_heavy_half("solutions", winning.heavy_layers());
  return count_lane_crossings(context, paths.layers());
}

}  // namespace

std::vector<Solutions> solutions_by_bundle(SweepContext& context) {
  const Plan& own = context.layout.plan();
  const Board& board = context.problem.board;
  const std::vector<Position> starts = fellow_starts(context.problem, own);
  const auto can_join = [&](Position start) {
    return std::popcount(start) == std::popcount(starts[0]) &&
           position_class(board, start ^ starts[0]) == 0 && 2 * own.weight(start) > own.all_weight;
  };
  const bool pays = !own.prunes && starts.size() > 2 && starts.size() <= Lanes::size;
  if (!pays || context.folder.exists() || !std::ranges::all_of(starts, can_join)) return {};

  std::vector<Position> finishes = starts;
  for (Position& finish : finishes) finish ^= board.full();
  const Plan plan = own.between(board, starts, finishes);
  const std::optional<LaneCounts> counts = if_room([&] { return count_lanes(context, plan); });
  if (!counts) return {};
  std::vector<Solutions> all;
  for (std::size_t from = 0; from < starts.size(); ++from) {
    for (std::size_t to = 0; to < starts.size(); ++to)
      all.push_back({starts[from], finishes[to], (*counts)[from][to]});
  }
  return all;
}

}  // namespace game::peg
