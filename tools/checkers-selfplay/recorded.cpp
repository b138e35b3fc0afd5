// The jobs that start from a match's PDN files.

#include <filesystem>

#include "checkers-selfplay/scorekeeper.hpp"
#include "match/contestant.hpp"
#include "match/journal.hpp"
#include "match/runner.hpp"
#include "record/games.hpp"
#include "support/workers.hpp"

namespace game::tools {
namespace {

// The games of some files, which must be of one match, sorted on disk.
struct Gathered {
  explicit Gathered(const std::vector<std::string>& paths) {
    // A shard of a small match may have no games.
    const record::ReadOptions options{.kind = record::Kind::checkers, .ignored = {"no-games"}};
    for (const std::string& path : paths) {
      record::for_each_game(path, options,
                            [&](record::Record& record) { add(record, input_name(path)); });
    }
    if (games.size() == 0) throw Error("no game was found");
  }

  void add(record::Record& record, const std::string& file) {
    const match::StoredGame stored = match::from_record(record, file);
    if (games.size() == 0) std::tie(header, first_file) = std::pair(stored.header, file);
    const std::string difference = header.difference(stored.header);
    if (!difference.empty()) {
      throw Error({file, record.line}, fmt::format("this game is from other settings than {}: {}",
                                                   first_file, difference));
    }
    const std::uint64_t number = stored.played.number;
    if (games.has(number))
      throw Error({file, record.line}, fmt::format("game {} is repeated", number));
    games.append(number, to_pdn(header, stored.played));
  }

  match::MatchHeader header;
  std::string first_file;
  match::Journal games = match::Journal::nameless(std::filesystem::temp_directory_path());
};

// Names the shards too, if the gaps are those of whole shards of a few more than were given.
std::string missing_text(const match::Journal& games, std::uint64_t total, std::size_t files) {
  std::vector<std::string> first_few;
  for (std::uint64_t number = 1; number <= total && first_few.size() < 6; ++number) {
    if (!games.has(number)) first_few.push_back(std::to_string(number));
  }
  const std::uint64_t missing = total - games.size();
  std::string text =
      fmt::format("{} of {} are missing: {}{}", plural(missing, "game"), grouped(total),
                  join(first_few, ", "), missing > first_few.size() ? ", ..." : "");
  for (std::uint64_t count = files + 1; count <= std::min(files + 64, total / 2); ++count) {
    std::vector<std::string> shards;
    bool fits = true;
    for (std::uint64_t pair = 0; pair < total / 2 && fits; ++pair) {
      fits = games.has(2 * pair + 1) == games.has(2 * (pair % count) + 1);
      if (pair < count && !games.has(2 * pair + 1))
        shards.push_back(fmt::format("{}/{}", pair + 1, count));
    }
    if (fits && shards.size() + files == count)
      return text + "; that is shard " + list_text(shards, "and");
  }
  return text;
}

}  // namespace

Exit run_merge(Setup& setup) {
  const std::vector<std::string> paths = setup.arguments.all("merge");
  const Gathered all(paths);
  const std::uint64_t total = match::Schedule(all.header.match).games();
  if (all.games.size() != total) throw Error(missing_text(all.games, total, paths.size()));
  Scorekeeper keeper(setup, all.header);
  for (std::uint64_t number = 1; number <= total; ++number)
    keeper.add(all.games.read(number).played);
  return keeper.finish();
}

Exit run_replay(Setup& setup) {
  const Gathered all(setup.arguments.all("replay"));
  const match::Match& match = all.header.match;
  for (const match::Player& player : match.players) {
    if (player.hub.empty()) continue;
    throw Error(fmt::format("{} is an outside engine, and a command from a file is never run",
                            player.name));
  }
  check_players(match);
  Scorekeeper keeper(setup, all.header);
  std::uint64_t number = 0;
  const auto next = [&]() -> std::optional<match::PlayedGame> {
    number = all.games.after(number);
    if (number == 0) return std::nullopt;
    const match::PlayedGame old = all.games.read(number).played;
    match::PlayedGame fresh{number, old.black, old.white, old.opening, old.opening_plies, old.game};
    while (fresh.game.moves().size() > old.opening_plies) fresh.game.undo();
    return fresh;
  };
  Workers(setup.work)
      .in_order<match::PlayedGame>(
          next,
          [&](match::PlayedGame& played, std::size_t /*worker*/) {
            play_out(match, played, *make_contestant(match.players[played.black], nullptr),
                     *make_contestant(match.players[played.white], nullptr));
          },
          [&](const match::PlayedGame& played) { return keeper.add(played); });
  return keeper.finish();
}

}  // namespace game::tools
