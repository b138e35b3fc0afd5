#include "checkers-selfplay/setup.hpp"

#include <fmt/core.h>

#include "match/openings.hpp"
#include "match/schedule.hpp"

namespace game::tools {
namespace {

// --levels is left out: tuning may save over the file that it started from.
std::vector<std::string> input_paths(const Arguments& arguments) {
  std::vector<std::string> paths;
  for (const char* option : {"openings", "merge", "replay", "from", "levels"}) {
    if (option == std::string("levels") && arguments.has("save-levels")) continue;
    for (const std::string& path : arguments.all(option)) paths.push_back(path);
  }
  return paths;
}

}  // namespace

Setup::Setup(const Arguments& given, OutputFile& out)
    : arguments(given),
      levels(read_levels(arguments)),
      work(progress.work(arguments)),
      outputs(arguments, out, {"pdn", "csv", "players-csv", "save-levels", "plot"},
              input_paths(arguments)) {}

match::Player Setup::player(const std::string& option, const std::string& spec) const {
  return arguments.parsed(option, [&](const std::string&) { return levels.player(spec); });
}

match::Match Setup::empty_match() const {
  match::Match match;
  match.games = arguments.number("games", 1, match::max_games).value_or(match.games);
  if (match.games % 2 != 0) {
    throw arguments.wrong_value("games",
                                "an even number, as each opening is played with both colours");
  }
  match.seed = arguments.number("seed").value_or(match.seed);
  if (arguments.has("openings")) match.openings = match::read_openings(*arguments.text("openings"));
  return match;
}

checkers::Settings Setup::referee() const {
  const match::Player chosen =
      player("referee", arguments.text("referee").value_or("referee:nodes=10000"));
  if (!chosen.hub.empty() || chosen.settings.random)
    throw UsageError("the referee must be our own engine");
  return chosen.settings;
}

void Setup::finish(const std::string& text, const Json::Object& keys) {
  progress.clear();
  outputs.report(text, keys);
  outputs.commit();
}

}  // namespace game::tools
