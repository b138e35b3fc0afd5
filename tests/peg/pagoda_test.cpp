#include "harness/harness.hpp"
#include "harness/plain_peg.hpp"
#include "peg/pagoda/pagoda_search.hpp"
#include "peg/solver/position_class.hpp"
#include "peg/space/dense/dense_space.hpp"
#include "peg/space/dense/row_sweep.hpp"

namespace game::peg {
namespace {

// What a dense space needs, with a plan that prunes every layer or none.
struct PruningBench {
  PruningBench(const Problem& problem, Kernel kernel, bool prunes)
      : options{.kernel = kernel},
        folder(options.work_dir, budget),
        checkpoints(problem, "a test", options, folder),
        context{problem, options, workers, budget, folder, checkpoints},
        plan(problem) {
    plan.prunes = prunes;
    plan.small_layer_bytes = 0;
  }

  std::uint64_t swept_forward(RowSweep::Scope scope) {
    SweepContext sweep(context, plan);
    RowSweep rows(sweep, sweep.forward, scope);
    std::vector<Layer> layers(plan.layer_bytes.size());
    LayerTally tally;
    for (int weight = plan.weight(context.problem.start); weight >= 0; --weight) {
      layers[weight] = rows.compute(weight, layers, nullptr, &tally);
    }
    return tally.stored;
  }

  SolverOptions options;
  Workers workers{Work{}};
  MemoryBudget budget{0};
  WorkFolder folder;
  Checkpoints checkpoints;
  SpaceContext context;
  Plan plan;
};

std::vector<Position> random_games(const PlainSolver& plain, Position start, Random& random) {
  std::vector<Position> positions;
  for (int game = 0; game < 10; ++game) {
    positions.push_back(start);
    for (auto jumps = plain.jumps(start); !jumps.empty(); jumps = plain.jumps(positions.back())) {
      positions.push_back(positions.back() ^ jumps[random.below(jumps.size())].holes());
    }
  }
  return positions;
}

TEST(PegPagodas, AWrongFunctionIsRejected) {
  const Problem problem = named_problem("english");
  std::vector<int> weights(problem.board.hole_count(), 1);
  EXPECT_TRUE(Pagoda::checked(problem, Direction::forward, weights));
  EXPECT_FALSE(Pagoda::checked(problem, Direction::backward, weights));
  weights[0] = 3;
  EXPECT_FALSE(Pagoda::checked(problem, Direction::forward, weights));
  EXPECT_FALSE(Pagoda::checked(problem, Direction::forward, {1, 1, 1}));
}

TEST(PegPagodas, NoneRisesOrRefutesAWinningPosition) {
  Random random(3);
  int found = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Problem problem = random_problem(random);
    if (possible_finishes(problem).empty()) continue;
    PlainSolver plain(problem);
    const std::vector<Position> positions = random_games(plain, problem.start, random);
    for (const Direction direction : {Direction::forward, Direction::backward}) {
      PagodaSearch search(problem, direction);
      for (const Pagoda& function : search.choose(positions, 8)) {
        ++found;
        const int sign = direction == Direction::forward ? 1 : -1;
        const std::vector<int>& w = function.weights();
        for (const Jump& jump : problem.board.jumps()) {
          ASSERT_GE(sign * (w[jump.from] + w[jump.over] - w[jump.to]), 0);
        }
        for (const Position position : positions) {
          ASSERT_FALSE(function.refutes(position) && plain.solutions(position) != 0);
        }
      }
    }
  }
  EXPECT_GT(found, 50);
}

TEST(PegPagodas, PruningChangesNoAnswer) {
  Random random(4);
  int cut = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Problem problem = random_problem(random);
    const Kernel kernel = std::array{Kernel::avx512, Kernel::avx2, Kernel::portable}.at(trial % 3);
    if (possible_finishes(problem).empty() || !is_supported(kernel)) continue;
    SCOPED_TRACE(draw(problem.board, problem.start));
    PruningBench whole(problem, kernel, false);
    PruningBench pruned(problem, kernel, true);
    if (pruned.swept_forward(RowSweep::Scope::pruned) < whole.swept_forward(RowSweep::Scope::all))
      ++cut;
    const auto answers = [&](PruningBench& bench) {
      const auto space = make_dense_space(bench.context, bench.plan);
      Levels levels;
      if (trial % 2 == 0) space->tally_reachable(Tally::positions, levels);
      space->tally_winning(levels);
      std::vector<std::optional<int>> moves;
      const auto fewest = space->fewest_moves();
      for (const Position finish : possible_finishes(problem)) moves.push_back(fewest(finish));
      return std::pair(levels, moves);
    };
    ASSERT_EQ(answers(pruned), answers(whole));
  }
  EXPECT_GT(cut, 10);
}

TEST(PegPagodas, MirrorsOfPrunedPositionsStandInForTheBackwardSweep) {
  Random random(41);
  int solvable = 0;
  for (int trial = 0; trial < 20'000 && solvable < 40; ++trial) {
    Problem problem = random_problem(random);
    const Position finish = problem.board.full() & random.next() & random.next();
    const Position image = symmetries(problem.board).back()(finish);
    problem.finish = finish;
    problem.start = problem.board.full() ^ image;
    if (image == finish || obstacle(problem)) continue;
    const Census expected = count(problem, Tally::positions, {.method = Method::sparse});
    if (expected.solutions == 0) continue;
    ++solvable;
    SCOPED_TRACE(draw(problem.board, problem.start));
    PruningBench pruned(problem, Kernel::automatic, true);
    const auto space = make_dense_space(pruned.context, pruned.plan);
    Levels levels;
    space->tally_winning(levels);
    for (const Level& level : expected.levels)
      ASSERT_EQ(levels.at(level.pegs).winning, level.winning);
    ASSERT_EQ(space->count_solutions(), expected.solutions);
  }
  EXPECT_EQ(solvable, 40);
}

}  // namespace
}  // namespace game::peg
