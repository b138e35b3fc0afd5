#include "peg/space/dense/bundle.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "harness/harness.hpp"
#include "harness/plain_peg.hpp"
#include "peg/space/dense/orbit_census.hpp"

namespace game::peg {
namespace {

struct BundleBench {
  explicit BundleBench(const Problem& problem, std::uint64_t memory = 0)
      : budget(memory),
        folder(options.work_dir, budget),
        checkpoints(problem, "a test", options, folder),
        plan(problem),
        sweep({problem, options, workers, budget, folder, checkpoints}, plan) {}

  SolverOptions options;
  Workers workers{Work{}};
  MemoryBudget budget;
  WorkFolder folder;
  Checkpoints checkpoints;
  Plan plan;
  SweepContext sweep;
};

Problem without_a_corner(std::string_view name) {
  const Board board = named_problem(name).board;
  return {board, board.full() ^ bit(0)};
}

void expect_solutions_of(const Problem& problem, std::size_t starts, Method method) {
  BundleBench bench(problem);
  const std::vector<Solutions> found = solutions_by_bundle(bench.sweep);
  ASSERT_EQ(found.size(), starts * starts);
  Count total;
  for (const auto& [start, finish, solutions] : found) {
    EXPECT_EQ(solutions,
              count({problem.board, start, finish}, Tally::positions, {.method = method}).solutions)
        << draw(problem.board, start) << draw(problem.board, finish);
    total += solutions;
  }
  EXPECT_NE(total, 0);
}

TEST(PegBundle, ThreeLanesMatchTheSparseMethod) {
  expect_solutions_of(without_a_corner("rectangle:3x7"), 3, Method::sparse);
}

TEST(PegBundle, FourLanesMatchSingleSweeps) {
  expect_solutions_of(without_a_corner("rectangle:4x6"), 4, Method::dense);
}

TEST(PegOrbit, CensusesMatchTheSparseMethod) {
  Random random(15);
  int solvable = 0;
  for (int trial = 0; trial < 5000 && solvable < 40; ++trial) {
    Problem problem = random_problem(random);
    if (trial % 2 == 0) problem.finish.reset();
    if (obstacle(problem)) continue;
    BundleBench bench(problem);
    const std::optional<OrbitCensus> found = census_by_orbit(bench.sweep);
    if (!found) continue;
    SCOPED_TRACE(draw(problem.board, problem.start));
    const Census expected = count(problem, Tally::positions, {.method = Method::sparse});
    ASSERT_EQ(found->solutions, expected.solutions);
    ASSERT_TRUE(count(problem, Tally::positions, {.method = Method::dense}).levels ==
                expected.levels);
    solvable += expected.solutions != 0 ? 1 : 0;
  }
  EXPECT_EQ(solvable, 40);
}

// It can finish on a1, d1 and g1, and the board's mirror swaps the first with the last.
TEST(PegOrbit, HalfASweepWithTwoCountsMatchesTheSparseMethod) {
  const Problem problem = without_a_corner("rectangle:3x7");
  BundleBench bench(problem);
  const OrbitCensus found = census_by_orbit(bench.sweep).value_or(OrbitCensus());
  const Census expected = count(problem, Tally::positions, {.method = Method::sparse});
  ASSERT_NE(expected.solutions, 0);
  EXPECT_EQ(found.solutions, expected.solutions);
  for (const Level& level : expected.levels)
    EXPECT_EQ(found.winning.positions.at(level.pegs), level.winning) << level.pegs;
}

TEST(PegBundle, GivesWayWhereItHasNoRoom) {
  const Problem problem = without_a_corner("rectangle:3x7");
  BundleBench bench(problem, 1 << 30);
  const auto rest = bench.budget.lease(bench.budget.limit() - bench.budget.used());
  EXPECT_TRUE(solutions_by_bundle(bench.sweep).empty());
  EXPECT_FALSE(census_by_orbit(bench.sweep));
}

}  // namespace
}  // namespace game::peg
