// Plays a match, or a shard of one, keeping a journal.

#include <filesystem>

#include "checkers-selfplay/scorekeeper.hpp"
#include "common/shard.hpp"
#include "match/journal.hpp"
#include "match/runner.hpp"

namespace game::tools {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_games_of_a_test = 100'000;

match::Match read_match(const Setup& setup) {
  const Arguments& arguments = setup.arguments;
  match::Match match = setup.empty_match();
  if (arguments.has("sprt") && !arguments.has("games")) match.games = most_games_of_a_test;
  for (const std::string& spec : arguments.has("player") ? arguments.all("player") : ladder) {
    match.players.push_back(setup.player("player", spec));
  }
  make_names_distinct(match.players);
  return match;
}

// Beside the first output that is a regular file; "" if there is none.
std::string journal_path(Setup& setup) {
  for (const char* option : {"pdn", "csv", "players-csv"}) {
    const OutputFile* file = setup.outputs.file(option);
    if (file != nullptr && file->is_regular()) return *setup.arguments.text(option) + ".journal";
  }
  if (setup.arguments.has("resume"))
    throw UsageError("--resume needs the --pdn or --csv file of the run");
  return "";
}

match::Journal open_journal(const std::string& path, bool resumes,
                            const match::MatchHeader& header) {
  match::Journal journal(path);
  if (journal.size() == 0) return journal;
  if (!resumes) {
    fs::rename(path, path + ".old");
    tell(fmt::format("starting afresh, as --resume is not given; the journal is now {}.old", path));
    return match::Journal(path);
  }
  const std::string difference = header.difference(journal.read(journal.after(0)).header);
  if (!difference.empty()) throw Error({path}, "the journal is from other settings: " + difference);
  return journal;
}

}  // namespace

Exit run_match(Setup& setup) {
  const Arguments& arguments = setup.arguments;
  if (arguments.has("shard")) arguments.forbid({"sprt"}, "with --shard");
  const match::Match match = read_match(setup);
  const match::MatchHeader header(match);
  const Shard shard = read_shard(arguments);
  Scorekeeper keeper(setup, header);
  check_players(match);
  const std::string path = journal_path(setup);
  std::optional<match::Journal> journal;
  if (!path.empty()) journal = open_journal(path, arguments.has("resume"), header);

  // The journal changes as games finish, so what it held at the start is noted apart.
  const auto is_ours = [&](std::uint64_t number) { return shard.has((number - 1) / 2); };
  std::vector<std::uint64_t> earlier;
  for (std::uint64_t number = 0; journal && (number = journal->after(number)) != 0;) {
    if (!is_ours(number)) throw Error({path}, "the journal is from another shard");
    earlier.push_back(number);
  }
  auto next_earlier = earlier.begin();
  bool goes_on = true;
  const auto catch_up_to = [&](std::uint64_t number) {
    while (goes_on && next_earlier != earlier.end() && *next_earlier < number) {
      goes_on = keeper.add(journal->read(*next_earlier++).played);
    }
    return goes_on;
  };

  setup.work.stop = catch_interrupt();
  const auto is_wanted = [&](std::uint64_t number) {
    return is_ours(number) && !std::binary_search(earlier.begin(), earlier.end(), number);
  };
  play_games(match, is_wanted, setup.work, [&](const match::PlayedGame& played) {
    if (journal) journal->append(played.number, to_pdn(header, played));
    return goes_on = catch_up_to(played.number) && keeper.add(played);
  });
  const bool is_interrupted = *setup.work.stop;
  catch_up_to(std::numeric_limits<std::uint64_t>::max());

  const Exit status = keeper.finish();
  if (is_interrupted) {
    throw Error(journal ? "interrupted; the finished games are kept, and --resume goes on from them"
                        : "interrupted; the results are those of the finished games");
  }
  if (journal) fs::remove(path);
  return status;
}

}  // namespace game::tools
