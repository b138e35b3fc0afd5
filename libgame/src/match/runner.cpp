#include "match/runner.hpp"

#include <fmt/core.h>

#include "match/contestant.hpp"
#include "match/openings.hpp"
#include "match/schedule.hpp"
#include "match/standings.hpp"
#include "support/workers.hpp"

namespace game::match {

void check_players(const Match& match) {
  for (const Player& player : match.players) {
    const checkers::Settings& own = player.settings;
    try {
      if (!own.skill && !own.random && own.nodes == 0 && own.depth == 0 && own.ms == 0) {
        throw Error("it has neither a skill nor a limit, so it would never move");
      }
      make_contestant(player, nullptr)->new_game(0);
    } catch (const Error& error) {
      throw Error(fmt::format("player {}: {}", player.name, error.what()));
    }
  }
}

void play_games(const Match& match, const std::function<bool(std::uint64_t)>& wanted,
                const Work& work, const std::function<bool(const PlayedGame&)>& on_game) {
  const Schedule schedule(match);
  Workers workers(work);
  std::vector<std::unique_ptr<Contestant>> contestants(workers.size() * match.players.size());
  const auto contestant = [&](std::size_t worker, std::size_t player) -> Contestant& {
    std::unique_ptr<Contestant>& made = contestants[worker * match.players.size() + player];
    if (!made) made = make_contestant(match.players[player], work.stop);
    return *made;
  };

  OpeningSeries series(match.seed);
  checkers::Game generated;
  std::uint64_t generated_count = 0;
  std::uint64_t number = 0;
  const auto next_fixture = [&]() -> std::optional<PlayedGame> {
    ++number;
    while (number <= schedule.games() && wanted && !wanted(number)) ++number;
    if (number > schedule.games()) return std::nullopt;
    PlayedGame played = schedule.fixture(number);
    const std::uint64_t round = schedule.round(number);
    played.opening = 1 + (match.openings.empty() ? round : round % match.openings.size());
    for (; match.openings.empty() && generated_count <= round; ++generated_count)
      generated = series.next();
    played.game = match.openings.empty() ? generated : match.openings[played.opening - 1];
    return played;
  };

  workers.in_order<PlayedGame>(
      next_fixture,
      [&](PlayedGame& played, std::size_t worker) {
        play_out(match, played, contestant(worker, played.black), contestant(worker, played.white));
      },
      [&](const PlayedGame& played) {
        workers.report("playing",
                       static_cast<double>(played.number) / static_cast<double>(schedule.games()));
        return on_game(played);
      });
}

std::vector<PairResult> play(const Match& match,
                             const std::function<void(const PlayedGame&)>& on_game,
                             const Work& work) {
  Standings standings(match);
  check_players(match);
  for (const checkers::Game& opening : match.openings) {
    if (opening.ending()) throw Error("a finished game cannot be an opening");
  }
  play_games(match, {}, work, [&](const PlayedGame& played) {
    standings.add(played);
    if (on_game) on_game(played);
    return true;
  });
  return standings.pairs();
}

}  // namespace game::match
