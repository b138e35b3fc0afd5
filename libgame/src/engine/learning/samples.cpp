#include "engine/learning/samples.hpp"

#include <algorithm>
#include <cmath>

#include "engine/endgames/root.hpp"
#include "engine/search.hpp"

namespace game::checkers {
namespace {

// A label is its own search's score, drawn toward the next label by this share. That carries the
// result back through the game, and each later blunder counts for less.
constexpr float look_ahead_share = 0.75F;
constexpr double random_move_chance = 0.03;
constexpr int strays_for_each_move = 2;
constexpr int quiet_plies_to_give_up = 24;
// Little is learnt once a game is decided, so its searches are short and it soon stops.
constexpr Score decided{150};
constexpr Score hopeless{250};

float expected_point(Score score) {
  return 1 / (1 + std::exp(-static_cast<float>(score.value()) / Network::score_per_logit));
}

template <class AnyRules>
class SampleGame {
 public:
  SampleGame(const AnyRules& rules, const SelfPlay& plan)
      : plan_(plan), rules_(rules), mind_{{rules, Sight{}, plan.network}, full_tactics} {
    table_.reserve(1 << 18);
  }

  std::vector<Sample> play(std::uint64_t seed) {
    Random random(seed);
    table_.clear();
    mind_.history.clear();
    std::vector<Sample> samples;
    std::vector<Sample> line;  // Since the last random move, with the search's own scores.
    draughts::Game game = opening(random);
    while (!game.ending() && game.quiet_plies() < quiet_plies_to_give_up) {
      const Board board = draughts::Internals::board(game.position());
      if (plan_.endgames != nullptr && plan_.endgames->covers(board)) {
        line.push_back({board, exact_target(board)});
        add_endgame(board, random, samples);
        break;
      }
      const auto moves = moves_of(rules_, board);
      BitMove move = moves[0];
      if (moves.size() > 1) {
        const auto [best, score] = search(game, plan_.nodes);
        line.push_back({board, expected_point(score)});
        for (int i = 0; abs(score) < decided && i < strays_for_each_move; ++i)
          add_stray(board, random, samples);
        if (abs(score) > hopeless && random.below(4) == 0) break;
        move = random.unit() < random_move_chance ? moves[random.below(moves.size())] : best;
        if (move != best) label(line, samples);
      }
      draughts::Internals::append(game, draughts::Internals::move(plan_.variant, board, move));
    }
    // Kings that shuffle so long without progress have drawn, whatever the search believes.
    if (game.ending().value_or(draughts::Ending::no_move) != draughts::Ending::no_move ||
        game.quiet_plies() >= quiet_plies_to_give_up) {
      if (!line.empty()) line.back().target = (line.back().target + 0.5F) / 2;
    }
    label(line, samples);
    return samples;
  }

 private:
  // Random moves that give nothing away at once. Some games start with fewer men or with kings,
  // so that endings are met as often as openings.
  [[nodiscard]] draughts::Game opening(Random& random) const {
    const draughts::Position start(plan_.variant);
    Board board = draughts::Internals::board(start);
    const std::uint64_t removed =
        random.below(2) == 0 ? 0 : random.below(rules_.grid.max_pieces() - 3);
    const std::uint64_t plies = 3 + random.below(10 + 3 * removed);
    for (std::uint64_t i = 0; i < 2 * removed; ++i, board = board.passed()) {
      Bits rest = board.mover;
      for (auto skip = random.below(std::popcount(rest)); skip > 0; --skip) rest &= rest - 1;
      board.mover ^= rest & -rest;
    }
    for (std::uint64_t ply = 0; ply < plies && !moves_of(rules_, board).empty(); ++ply)
      board = after_random_move(board, random, 2);
    return draughts::Game(draughts::Internals::with(start, board));
  }

  std::pair<BitMove, Score> search(const draughts::Game& game, std::uint64_t nodes) {
    table_.begin_search();
    Search search(mind_, table_, memo_, plan_.endgames, Situation(game));
    for (Depth depth{1}; search.nodes() < nodes && depth < 30; depth = depth + 1) {
      search.deepen(depth, {.nodes = 4 * nodes});
      if (abs(search.score()) > decided && search.nodes() > nodes / 6) break;
    }
    return {search.line()[0], search.score()};
  }

  // Most of what a search judges is a few poor moves away from any game. These positions need only
  // a short search, and are less alike than those of a game.
  void add_stray(Board board, Random& random, std::vector<Sample>& samples) {
    for (auto plies = static_cast<int>(1 + random.below(5));
         plies > 0 || captors(rules_, board) != 0; --plies) {
      board = after_random_move(board, random, 1);
      if (moves_of(rules_, board).empty()) return;
    }
    if (plan_.endgames != nullptr && plan_.endgames->covers(board))
      return samples.push_back({board, exact_target(board)});
    const draughts::Game game(draughts::Internals::with(draughts::Position(plan_.variant), board));
    samples.push_back({board, expected_point(search(game, 1 + plan_.nodes / 3).second)});
  }

  // Tries again, so many times, if the move offers a capture.
  Board after_random_move(const Board& board, Random& random, int tries) const {
    const auto moves = moves_of(rules_, board);
    while (true) {
      const Board next = rules_.after(board, moves[random.below(moves.size())]);
      if (tries-- == 0 || captors(rules_, next) == 0) return next;
    }
  }

  [[nodiscard]] float exact_target(const Board& board) const {
    return expected_point(endgame_score(*plan_.endgames, board, 0, root_ply));
  }

  // The engine must judge endings without the databases too, so it is shown some of their values.
  void add_endgame(Board board, Random& random, std::vector<Sample>& samples) const {
    const int plies =
        std::abs(std::popcount(board.mover) - std::popcount(board.waiting)) > 1 ? 3 : 24;
    for (int ply = 0; ply < plies && has_move(board); ++ply) {
      if (jumpers(board) == 0 && ply % 3 == 0) samples.push_back({board, exact_target(board)});
      const MoveList moves(board);
      const std::vector<BitMove> best = best_endgame_moves(*plan_.endgames, board);
      board = board.after(random.below(6) == 0 ? moves[random.below(moves.size())]
                                               : best[random.below(best.size())]);
    }
  }

  void label(std::vector<Sample>& line, std::vector<Sample>& samples) const {
    for (std::size_t i = line.size(); i-- > 0;) {
      if (i + 1 < line.size()) {
        const Sample& next = line[i + 1];
        const float later = next.board.turn == line[i].board.turn ? next.target : 1 - next.target;
        line[i].target += look_ahead_share * (later - line[i].target);
      }
      if (captors(rules_, line[i].board) == 0) samples.push_back(line[i]);
    }
    line.clear();
  }

  const SelfPlay& plan_;
  AnyRules rules_;
  Mind<AnyRules> mind_;
  ValueMemo memo_;
  TranspositionTable table_;
};

}  // namespace

std::vector<Sample> play_samples(const SelfPlay& plan, Workers& workers) {
  std::vector<std::vector<Sample>> by_game(plan.games);
  const auto play_under = [&](const auto& rules) {
    workers.for_shares(plan.games, 50, [&](Workers::Share share) {
      SampleGame game(rules, plan);
      for (std::size_t i = share.begin; i < share.end; ++i)
        by_game[i] = game.play(derive_seed(plan.seed, i));
    });
  };
  const Rules rules = rules_of(plan.variant);
  is_american(rules) ? play_under(American()) : play_under(rules);
  std::vector<Sample> samples;
  for (const std::vector<Sample>& game : by_game)
    samples.insert(samples.end(), game.begin(), game.end());
  return samples;
}

}  // namespace game::checkers
