#include "checkers/internals.hpp"
#include "engine/endgames/endgames.hpp"
#include "engine/knowledge.hpp"
#include "engine/network.hpp"
#include "engine/simple_evaluation.hpp"
#include "game/engine.hpp"
#include "harness/harness.hpp"
#include "system/files.hpp"
#include "text/text.hpp"

namespace game::checkers {
namespace {

Game game_from(const char* fen, std::string_view moves = "") {
  Game game{Position(fen)};
  for (const std::string_view move : split(moves)) game.play(game.position().parse_move(move));
  return game;
}

int thumb(const char* fen) { return simple_evaluation(Internals::board(Position(fen))).value(); }

template <class Left, class Right>
constexpr bool can_mix = requires(Left left, Right right) {
  left + right;
} || requires(Left left, Right right) { left < right; } || std::is_convertible_v<Left, Right>;
static_assert(can_mix<Depth, Depth> && !can_mix<Depth, Ply> && !can_mix<Score, Depth> &&
              !can_mix<Ply, Score>);

// Plain minimax: whether the mover can leave the other side with no move within that many plies.
bool wins_within(const Board& board, int plies) {
  const MoveList moves(board);
  return plies > 0 && std::any_of(moves.begin(), moves.end(), [&](BitMove move) {
           const MoveList replies(board.after(move));
           return std::all_of(replies.begin(), replies.end(), [&](BitMove reply) {
             return wins_within(board.after(move).after(reply), plies - 2);
           });
         });
}

TEST(Search, FindsTheQuickestWinOfPlainMinimax) {
  Random random(3);
  int checked = 0;
  while (checked < 60) {
    Game game;
    while (!game.ending()) {
      const std::vector<Move> moves = game.position().legal_moves();
      game.play(moves[random.below(moves.size())]);
    }
    for (int back = 0; back < 5; ++back) game.undo();
    int plies = 1;
    while (plies <= 7 && !wins_within(Internals::board(game.position()), plies)) plies += 2;
    if (plies > 7) continue;
    ++checked;
    const Analysis found = Engine({.depth = 20}).analyse(Game(game.position()));
    EXPECT_EQ(found.plies_to_end, plies) << game.position().fen();
    EXPECT_GT(found.score, 0);
  }
}

TEST(Search, TakesADrawByRepetitionWhenLost) {
  const Game game = game_from("W:WK32:BK1,K2,K3", "32-28 1-5 28-32 5-1 32-28 1-5 28-32");
  EXPECT_NE(Engine({.depth = 6}).analyse(game).line[0].text(), "5-1");
  const Game lost = game_from("B:WK32:BK1,K2,K3", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
  const Analysis found = Engine({.depth = 6}).analyse(lost);
  EXPECT_EQ(found.line[0].text(), "28-32");
  EXPECT_EQ(found.score, 0);
}

TEST(Search, MovesAManToEscapeTheFortyMoveRule) {
  Game game = game_from("W:WK32:BK1,K2,4");
  while (game.quiet_plies() < 79) {
    const bool is_black = game.position().turn() == Side::black;
    const char* move = is_black                 ? (game.position().at(1) ? "1-5" : "5-1")
                       : game.position().at(32) ? "32-28"
                                                : "28-32";
    game.play(game.position().parse_move(move));
  }
  const Analysis found = Engine({.depth = 4}).analyse(game);
  EXPECT_EQ(found.line[0].text(), "4-8");
  EXPECT_GT(found.score, 100);
}

// The win needs an exchange, which a search that prunes by values never sees the point of.
TEST(Search, SlowFourKingsBeatThreeWithNoDatabases) {
  int wins = 0;
  for (std::uint64_t nodes = 20'000; nodes < 40'000; nodes += 2000) {
    std::array engines = {Engine({.nodes = nodes}), Engine({.nodes = nodes})};
    Game game = game_from("B:WK27,K28,K32:BK1,K2,K3,K6");
    while (!game.ending()) game.play(engines[game.moves().size() % 2].choose(game).line[0]);
    wins += game.ending() == Ending::no_move && game.position().turn() == Side::white ? 1 : 0;
  }
  EXPECT_GE(wins, 6);
}

TEST(Search, KeepsItsLimitsAndCanBeStopped) {
  EXPECT_EQ(Engine({.nodes = 5000}).analyse({}).nodes, 5000);
  EXPECT_EQ(Engine({.depth = 7}).analyse({}).depth, 7);
  std::atomic<bool> stop = false;
  const Analysis found =
      Engine({}).analyse({}, [&](const Analysis& so_far) { stop = so_far.depth == 5; }, &stop);
  EXPECT_EQ(found.depth, 5);
  EXPECT_FALSE(found.line.empty());
}

TEST(Search, ThreadsFindTheSameWinAndKeepTheLimits) {
  const Game game = game_from("W:W19,27,31:B5,12,17");
  const Analysis alone = Engine({.depth = 14}).analyse(game);
  Engine team({.depth = 14, .threads = 4});
  for (int round = 0; round < 20; ++round) {
    team.new_game(round);
    EXPECT_EQ(team.analyse(game).line[0], alone.line[0]);
  }
  const std::uint64_t nodes = Engine({.nodes = 200'000, .threads = 2}).analyse({}).nodes;
  EXPECT_GE(nodes, 200'000);
  EXPECT_THROW(team.analyse({}, [](const Analysis&) { throw Error("enough"); }), Error);
  EXPECT_THROW(Engine({.depth = 1, .threads = 0}), Error);
}

TEST(Search, ThreadsAnswerWithALineThatCanBePlayed) {
  Engine team({.nodes = 3000, .threads = 2});
  Game game;
  for (int ply = 0; ply < 60 && !game.ending(); ++ply) {
    const Analysis found = team.analyse(game);
    Game ahead = game;
    for (const Move& move : found.line) {
      const auto legal = ahead.position().legal_moves();
      ASSERT_NE(std::ranges::find(legal, move), legal.end());
      ahead.play(move);
    }
    game.play(found.line.at(0));
  }
}

TEST(Search, ASkillPlaysAlikeWithTheBuiltInKnowledgeAndTheDialsOwn) {
  const Knowledge own{parse_weights(project_file("data/dial.weights"))};
  EXPECT_EQ(project_file("data/dial.weights"),
            project_file("tests/release-1/stored/evaluation.weights"));
  EXPECT_EQ(Engine({.skill = 70}, load_knowledge({})).choose({}).line,
            Engine({.skill = 70}, own).choose({}).line);
}

TEST(Search, SlowSolvesNineOfCakesTenProblems) {
  const std::string table = reference_path("checkers/hard-problems.tsv");
  if (table.empty()) GTEST_SKIP() << "JUMPKIT_REFERENCE is not set";
  int solved = 0;
  for (const auto& row : rows_of(read_file(table, 1 << 20), '\t')) {
    std::atomic<bool> is_solved = false;
    const auto on_depth = [&](const Analysis& found) {
      is_solved =
          found.score > 100 && std::ranges::count(split(row[1], ","), found.line[0].text()) != 0;
    };
    Engine({.nodes = 20'000'000}).analyse(Game(Position(row[0])), on_depth, &is_solved);
    solved += is_solved ? 1 : 0;
  }
  EXPECT_GE(solved, 9);
}

TEST(Evaluation, SafeStepsAreThoseAfterWhichThePieceCannotBeTaken) {
  Random random(6);
  for (int trial = 0; trial < 50; ++trial) {
    for (Board board = start_board; has_move(board) && random.below(200) != 0;) {
      Bits safe = 0;
      for_each_step(board, [&](BitMove step) {
        const Board next = board.after(step);
        if (jumpers(movers(next, next.mover), bit(step.to()), next.empty()) == 0)
          safe |= bit(step.to());
      });
      ASSERT_EQ(safe_steps(movers(board, board.mover), movers(board.passed(), board.waiting),
                           board.empty()),
                safe);
      const MoveList moves(board);
      board = board.after(moves[random.below(moves.size())]);
    }
  }
}

TEST(Evaluation, RulesOfThumbKnowKingsBackRowTradingAndHunting) {
  EXPECT_GT(thumb("B:W21,22,23,24,25:B9,10,11,12,K13"), thumb("B:W21,22,23,24,25:B9,10,11,12,13"));
  EXPECT_GT(thumb("B:W21-32:B1,3,9-12,5,13"), thumb("B:W21-32:B6,8,9-12,5,13"));
  EXPECT_GT(thumb("B:W27,28:B5,6,7"), thumb("B:W25-28:B5-8,9"));
  EXPECT_GT(thumb("B:WK32:BK19,K23"), thumb("B:WK32:BK10,K14"));
}

TEST(Evaluation, NetworkUpdatesAgreeWithAFreshStartAndWithTheTurnedBoard) {
  const auto network = built_in_weights();
  NetworkEvaluator running(network);
  Random random(5);
  for (int trial = 0; trial < 20; ++trial) {
    for (Board board = start_board; has_move(board) && random.below(200) != 0;) {
      ASSERT_EQ(running(board), NetworkEvaluator(network)(turned(board)));
      const MoveList moves(board);
      board = board.after(moves[random.below(moves.size())]);
    }
  }
  EXPECT_GT(running(Internals::board(Position("B:W22-32:B1-12"))), 50);
}

}  // namespace
}  // namespace game::checkers
