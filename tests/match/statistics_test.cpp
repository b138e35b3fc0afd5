#include "match/statistics.hpp"

#include "harness/harness.hpp"
#include "match/players.hpp"
#include "match/ratings.hpp"
#include "match/style.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace game::match {
namespace {

TEST(Statistics, MatchFastchess) {
  const Estimate ahead({34, 54, 63, 64, 75});
  EXPECT_NEAR(ahead.elo(), 55.58, 0.01);
  EXPECT_NEAR(*ahead.elo_error(), 27.65, 0.01);
  const Estimate behind({332, 433, 498, 333, 334});
  EXPECT_NEAR(behind.elo(), -8.64, 0.01);
  EXPECT_NEAR(*behind.elo_error(), 10.33, 0.01);
  EXPECT_NEAR(behind.superiority(), 0.0505, 0.0001);
  const SequentialTest test{0.5, 2.5};
  EXPECT_NEAR(test.log_likelihood_ratio({223, 9863, 21279, 10037, 246}), -3.07, 0.01);
  EXPECT_EQ(test.verdict({223, 9863, 21279, 10037, 246}), SequentialTest::Verdict::h0);
}

TEST(Statistics, NoVarianceIsNotCertainty) {
  const Estimate sweep({0, 0, 0, 0, 100});
  EXPECT_NEAR(sweep.low, 0.9705, 0.0001);  // 0.9705^100 = 0.05
  EXPECT_FALSE(sweep.elo_error());
  EXPECT_GT(Estimate({0, 0, 10, 0, 0}).elo_error(), 50);
}

TEST(Ratings, IntervalsCoverAbout95PercentInSimulation) {
  const std::vector<double> truth = {0, 60, 200, -150};
  Random random(13);
  int covered = 0;
  constexpr int trials = 1000;
  for (int trial = 0; trial < trials; ++trial) {
    std::vector<PairResult> pairs;
    for (std::size_t first = 0; first < truth.size(); ++first) {
      for (std::size_t second = first + 1; second < truth.size(); ++second) {
        PairResult& pair =
            pairs.emplace_back(PairResult{.first = first, .second = second, .elo = 0});
        const double score = score_of(truth[first] - truth[second]);
        const double draws = 1.6 * score * (1 - score);
        const auto half_points = [&](double u) {
          return u < draws ? 1 : u < score + draws / 2 ? 2 : 0;
        };
        for (int i = 0; i < 100; ++i)
          ++pair.samples[half_points(random.unit()) + half_points(random.unit())];
      }
    }
    const std::vector<Rating> ratings = rate_pool(pairs, truth.size(), 0);
    for (std::size_t i = 1; i < truth.size(); ++i)
      covered += std::abs(ratings[i].elo - truth[i]) <= ratings[i].error ? 1 : 0;
  }
  EXPECT_NEAR(covered / (3.0 * trials), 0.95, 0.015);
}

std::map<std::string, Style> styles_of(const char* fen, std::string_view moves,
                                       std::optional<checkers::Side> winner = {}) {
  PlayedGame played{.game = checkers::Game(checkers::Position(fen)), .winner = winner};
  for (const std::string_view move : split(moves))
    played.game.play(played.game.position().parse_move(move));
  Referee referee({.nodes = 10'000}, {});
  referee.add(played, "b", "w");
  return referee.styles();
}

TEST(Style, AGiftIsAHangAndTakingItPunishes) {
  auto styles = styles_of("B:W22,30,32:B1,3,14", "14-18 22x15");
  EXPECT_EQ(styles["b"].hangs.rate()->value, 1);
  EXPECT_GT(styles["b"].loss.mean()->value, 100);
  EXPECT_EQ(styles["w"].punishments.rate()->value, 1);
  EXPECT_FALSE(styles["w"].hangs.rate());  // Its one move was forced.
}

TEST(Style, TradesShotsAndForcedLossesAreNotHangs) {
  EXPECT_EQ(styles_of("B:W21-32:B1-12", "11-15 22-18 15x22 25x18")["w"].hangs.rate()->value, 0);
  EXPECT_EQ(
      styles_of("W:W19,27,31:B5,12,17", "19-16 12x19 27-23 19x26 31x13")["w"].hangs.rate()->value,
      0);
  EXPECT_EQ(styles_of("B:W21,22,23:B14", "14-17 21x14")["b"].hangs.rate()->value, 0);
}

TEST(Style, AGiftCanBeWasted) {
  // 22x15 wins a man. 23x14 only trades.
  auto styles = styles_of("B:W22,23,32:B4,5,9,14", "14-18 23x14 9x18x25");
  EXPECT_EQ(styles["w"].punishments.rate()->value, 0);
}

TEST(Style, CountsWonPositionsThatAreWon) {
  EXPECT_EQ(
      styles_of("B:WK32:BK1,K2,K3", "1-5", checkers::Side::black)["b"].conversions.rate()->value,
      1);
  EXPECT_EQ(styles_of("B:WK32:BK1,K2,K3", "1-5")["b"].conversions.rate()->value, 0);
  EXPECT_FALSE(styles_of("B:W21-32:B1-12", "11-15")["b"].conversions.rate());
}

TEST(Players, SpecsBuildOnLevelsAndReadBack) {
  const Player quick = parse_player(" quick : Base=max, ms = 20");
  EXPECT_EQ(spec_of(quick), "quick:ms=20");
  EXPECT_EQ(parse_player("Hard:noise=0").settings.skill, parse_player("hard").settings.skill);
  const Player outside = parse_player("x:hub=run --a=1,2 b:c,ms=5");
  EXPECT_EQ(outside.hub, "run --a=1,2 b:c");
  EXPECT_EQ(player_from_full_spec(spec_of(outside)), outside);
  for (const char* bad :
       {"harder", "x:dept=3", "x:depth=0", "x:depth=1,depth=2", "x:skill=nan", ":depth=1", "x:3"}) {
    EXPECT_THROW(parse_player(bad), Error) << bad;
  }
}

TEST(Players, LevelsFilesReplaceTheLevelsThatTheyName) {
  Levels levels;
  levels.read(
      "\xEF\xBB\xBFMy levels\r\n[ Easy ]\r\nDepth=2 ; short\r\n\r\n[twin]\r\nbase = easy\r\n", "f");
  EXPECT_EQ(spec_of(levels.level("twin")), "twin:depth=2");
  EXPECT_EQ(levels.level("hard"), parse_player("hard"));
  Levels again;
  again.read(levels.text(), "g");
  EXPECT_EQ(again.text(), levels.text());
  EXPECT_THAT(error_of([&] { levels.read("[a]\n\nskil = 3", "f"); }),
              HasSubstr("f:3: unknown setting 'skil'"));
  EXPECT_THAT(error_of([&] { levels.read("version = 2\n[a]", "f"); }), HasSubstr("f:1: "));
}

}  // namespace
}  // namespace game::match
