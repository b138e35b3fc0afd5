#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "game/peg_solver.hpp"
#include "harness/harness.hpp"
#include "harness/plain_peg.hpp"
#include "peg/solver/symmetry.hpp"
#include "peg/space/dense/kernel.hpp"

namespace game::peg {
namespace {

using Way = std::pair<Method, Kernel>;

const auto every_way =
    testing::Values(Way{Method::sparse, Kernel::automatic}, Way{Method::dense, Kernel::avx512},
                    Way{Method::dense, Kernel::avx2}, Way{Method::dense, Kernel::portable});

std::string name_of(Way way) {
  return std::array{"sparse", "avx512", "avx2", "portable"}.at(static_cast<int>(way.second));
}

// A method and a kernel, with a row of problems.tsv or a seed.
class InEachWay : public testing::TestWithParam<std::tuple<Way, int>> {
 protected:
  void SetUp() override {
    if (!is_supported(way.kernel)) GTEST_SKIP() << "this processor lacks the kernel";
  }

  const SolverOptions way{.method = std::get<0>(GetParam()).first,
                          .kernel = std::get<0>(GetParam()).second};
};

std::string test_name(const testing::TestParamInfo<InEachWay::ParamType>& info) {
  return name_of(std::get<0>(info.param)) + "_" + std::to_string(std::get<1>(info.param));
}

Problem complement_problem(const std::string& board, const std::string& hole) {
  Problem problem = named_problem(board);
  problem.finish = parse_holes(problem.board, hole);
  problem.start = problem.board.full() ^ *problem.finish;
  return problem;
}

std::vector<std::vector<std::string>> level_rows(const Census& census) {
  std::vector<std::vector<std::string>> rows;
  for (const Level& level : census.levels) {
    rows.push_back({std::to_string(level.pegs)});
    for (const Count figure :
         {level.reachable, level.reachable_classes, level.winning, level.winning_classes,
          level.stuck, level.paths, level.games_ended}) {
      rows.back().push_back(figure.to_string());
    }
  }
  return rows;
}

class ReferenceProblem : public InEachWay {};

TEST_P(ReferenceProblem, GivesTheReferenceFigures) {
  const auto row =
      rows_of(project_file("tests/figures/peg/problems.tsv"), '\t').at(std::get<1>(GetParam()));
  SCOPED_TRACE(row[0]);
  std::string text =
      fmt::format("lattice: {}/{}/finish:{}{}", row[1], row[2], row[3] == "any" ? "" : "/", row[3]);
  std::replace(text.begin(), text.end(), '/', '\n');
  const auto levels = rows_of(project_file("tests/figures/peg/" + row[0] + ".csv"), ',');
  const Census census = count(parse_problem(text), Tally::games, way);
  EXPECT_EQ(level_rows(census), levels);
  EXPECT_EQ(std::to_string(census.symmetries), row[4]);
  EXPECT_EQ(census.solutions.to_string(), row[5]);
  EXPECT_EQ(census.total.games_ended.to_string(), row[6]);
}

INSTANTIATE_TEST_SUITE_P(Slow, ReferenceProblem, testing::Combine(every_way, testing::Values(0, 7)),
                         test_name);
INSTANTIATE_TEST_SUITE_P(PegCensus, ReferenceProblem,
                         testing::Combine(every_way, testing::Range(1, 7)), test_name);

class RandomBoards : public InEachWay {};

INSTANTIATE_TEST_SUITE_P(PegCensus, RandomBoards, testing::Combine(every_way, testing::Values(1)),
                         test_name);

TEST_P(RandomBoards, MatchThePlainSolver) {
  Random random(std::get<1>(GetParam()));
  int solvable = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Problem problem = random_problem(random);
    SCOPED_TRACE(draw(problem.board, problem.start));
    PlainSolver plain(problem);
    const std::vector<Level> expected = plain.levels();
    const Census sparse = count(problem, Tally::games, {.method = Method::sparse});
    solvable += sparse.solutions != 0 ? 1 : 0;
    Census census = count(problem, Tally::games, way);
    ASSERT_EQ(census.levels, sparse.levels);
    ASSERT_EQ(census.solutions, plain.solutions(problem.start));
    ASSERT_EQ(count(problem, Tally::positions, way).solutions, census.solutions);
    ASSERT_NEAR(census.win_chance, plain.win_chance(problem.start), 1e-12);
    for (Level& level : census.levels) level.reachable_classes = level.winning_classes = 0;
    ASSERT_EQ(census.levels, expected);
    if (obstacle(problem)) {
      ASSERT_EQ(sparse.solutions, 0);
    }
  }
  EXPECT_GT(solvable, 100);
}

// No small board has the rim of rim_strips.hpp.
TEST_P(RandomBoards, StartsOnACrossMatchThePlainSolver) {
  Random random(std::get<1>(GetParam()));
  const Board board = named_problem("english").board;
  for (const Symmetry& kept : symmetries(board)) {
    Problem problem{board};
    while (std::popcount(problem.start) < 13) {
      Position peg = bit(static_cast<int>(random.below(board.hole_count())));
      for (; (problem.start & peg) == 0; peg = kept(peg)) problem.start |= peg;
    }
    SCOPED_TRACE(draw(problem.board, problem.start));
    Census census = count(problem, Tally::games, way);
    for (Level& level : census.levels) level.reachable_classes = level.winning_classes = 0;
    ASSERT_EQ(census.levels, PlainSolver(problem).levels());
  }
}

TEST_P(RandomBoards, ProblemsThatAreTheirOwnMirrorMatchThePlainSolver) {
  Random random(std::get<1>(GetParam()));
  int solvable = 0;
  for (int trial = 0; trial < 4000 && solvable < 60; ++trial) {
    Problem problem = random_problem(random);
    problem.finish = problem.board.full() & random.next() & random.next();
    const Group group = symmetries(problem.board);
    problem.start = problem.board.full() ^ group[random.below(group.size())](*problem.finish);
    if (problem.finish == 0 || problem.start == 0 || obstacle(problem)) continue;
    PlainSolver plain(problem);
    const Count expected = plain.solutions(problem.start);
    if (expected == 0) continue;
    ++solvable;
    SCOPED_TRACE(draw(problem.board, problem.start));
    const Census census = count(problem, Tally::positions, way);
    ASSERT_EQ(census.solutions, expected);
    ASSERT_EQ(census.levels, count(problem, Tally::positions, {.method = Method::sparse}).levels);
    ASSERT_NEAR(count(problem, Tally::games, way).win_chance / plain.win_chance(problem.start), 1,
                1e-12);
  }
  EXPECT_GE(solvable, 30);
}

// The classes are from Bell, arXiv 0903.3696, table 6. The count for c3 passes 2^64.
TEST(PegCensus, SlowEnglishComplementProblemsMatchBell) {
  for (const auto& [hole, solutions, classes] : {std::tuple{"d3", "8940989276947390168", 6420923},
                                                 {"d1", "841594661434808", 99982},
                                                 {"c3", "138409681956904365268", 20836420}}) {
    const Census census = count(complement_problem("english", hole));
    EXPECT_EQ(census.solutions.to_string(), solutions);
    Count early;
    for (const Level& level : census.levels) early += level.pegs >= 17 ? level.winning_classes : 0;
    EXPECT_EQ(early, classes);
  }
}

TEST(PegCensus, SlowFrenchCentreIsUnsolvableAndMatchesTheReference) {
  const Problem problem = complement_problem("french", "d4");
  const Census census = count(problem);
  auto rows = level_rows(census);
  for (auto& row : rows) row.resize(2);
  EXPECT_EQ(rows, rows_of(project_file("tests/figures/peg/french-d4-reachable.csv"), ','));
  EXPECT_EQ(census.solutions, 0);
  EXPECT_THAT(obstacle(problem).value_or(""), HasSubstr("class"));
}

TEST(PegCensus, ThreadsChangeNothing) {
  const Problem problem = named_problem("diamond");
  const Census one = count(problem, Tally::games, {.work = {.threads = 1}});
  const Census two = count(problem, Tally::games, {.work = {.threads = 2}});
  EXPECT_EQ(one.levels, two.levels);
  EXPECT_EQ(one.win_chance, two.win_chance);
}

TEST(PegCensus, RefusesWhatDoesNotFitAndStopsOnRequest) {
  const std::atomic<bool> stop = true;
  for (const Method method : {Method::automatic, Method::dense, Method::sparse}) {
    const Problem problem = named_problem("english");
    EXPECT_THROW(count(problem, Tally::positions, {.memory = 1 << 20, .method = method}),
                 MemoryError);
    EXPECT_THROW(count(problem, Tally::positions, {.work = {.stop = &stop}, .method = method}),
                 Stopped);
  }
}

}  // namespace
}  // namespace game::peg
