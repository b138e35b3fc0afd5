#include <algorithm>

#include "checkers-selfplay/figures.hpp"
#include "checkers-selfplay/setup.hpp"
#include "common/charts.hpp"
#include "match/runner.hpp"
#include "match/statistics.hpp"
#include "match/tuning.hpp"

namespace game::tools {
namespace {

double read_target(const Arguments& arguments) {
  if (arguments.one_of({"target", "gap"}) == "gap")
    return match::score_of(*arguments.real("gap", -2000, 2000));
  return arguments.real("target", 0.0001, 0.9999).value_or(0.85);
}

std::string level_below(const std::string& name) {
  const auto rung = std::find(ladder.begin(), ladder.end(), name);
  if (rung == ladder.end()) throw UsageError(fmt::format("tuning {} needs --against", quote(name)));
  return rung == ladder.begin() ? "random" : *(rung - 1);
}

}  // namespace

Exit run_tune(Setup& setup) {
  const Arguments& arguments = setup.arguments;
  const std::string asked = *arguments.text("tune");
  const bool is_all = lower(asked) == "all";
  if (is_all) arguments.forbid({"against"}, "with --tune all, which keeps easy and climbs from it");
  const double target = read_target(arguments);
  const match::Match match = setup.empty_match();

  Table table = {joined({"level", "against", "skill", "target"}, result_headings)};
  std::vector<Json::Object> rows;
  std::string notes;
  bool is_in_reach = true;
  for (const std::string& spec :
       is_all ? std::vector(ladder.begin() + 1, ladder.end()) : std::vector{asked}) {
    const match::Player level = setup.player("tune", spec);
    const match::Player opponent = setup.player(
        "against", arguments.has("against") ? *arguments.text("against") : level_below(level.name));
    const match::Tuned tuned =
        match::tune({level, opponent, target, match.seed, match.openings,
                     arguments.has("games") ? std::optional(match.games) : std::nullopt},
                    setup.work);
    setup.levels.set(tuned.level);
    const double skill = *tuned.level.settings.skill;
    table.push_back(
        joined(cells(level.name, opponent.name, skill, fmt::format("{:.1f}%", 100 * target)),
               result_cells(tuned.confirmation)));
    rows.push_back(joined({{"level", level.name},
                           {"against", opponent.name},
                           {"skill", skill},
                           {"target", target},
                           {"in_reach", tuned.is_in_reach},
                           {"searching_games", tuned.searching_games}},
                          result_keys(tuned.confirmation)));
    is_in_reach &= tuned.is_in_reach;
    if (tuned.is_in_reach) continue;
    notes += fmt::format(
        "The target is out of reach for {}: the nearest is skill {}, which scores {:.1f}%.\n",
        level.name, skill, 100 * tuned.confirmation.score);
  }
  if (OutputFile* file = setup.outputs.file("save-levels")) file->write(setup.levels.text());
  setup.outputs.csv(table_of(rows));
  setup.finish(
      aligned(table, 2) + "\nThe scores are from fresh games, played after the search.\n" + notes,
      {{"levels", Json::Array(rows.begin(), rows.end())}});
  return is_in_reach ? Exit::success : Exit::negative;
}

Exit run_sweep(Setup& setup) {
  const Arguments& arguments = setup.arguments;
  const std::string asked = *arguments.text("sweep");
  const std::size_t equals = std::min(asked.find('='), asked.size());
  const std::string key = lower(trim(asked.substr(0, equals)));
  const std::vector<std::string_view> values = split(std::string_view(asked).substr(equals), "=, ");
  if (values.empty())
    throw arguments.wrong_value("sweep", "a setting and its values, such as depth=2,4,6");
  if (arguments.all("player").size() > 1)
    throw UsageError("--sweep varies one --player, who plays --against");
  if (arguments.has("plot")) require_gnuplot();

  match::Match match = setup.empty_match();
  match.players = {{}, setup.player("against", arguments.text("against").value_or("medium"))};
  match::Player base = setup.player("player", arguments.text("player").value_or("medium"));
  const std::string name = std::exchange(base.name, "swept");
  setup.levels.set(base);
  std::vector<match::Player> variants;
  for (const std::string_view value : values) {
    variants.push_back(match.players[0] =
                           setup.player("sweep", fmt::format("swept:{}={}", key, value)));
    check_players(match);
  }

  setup.work.stop = catch_interrupt();
  Table table = {joined({key}, result_headings)};
  std::vector<Json::Object> rows;
  for (std::size_t i = 0; i < values.size(); ++i) {
    match.players[0] = variants[i];
    const match::PairResult result = match::play(match, match::refuse_forfeit, setup.work)[0];
    if (*setup.work.stop) break;
    const std::string value(values[i]);
    table.push_back(joined({value}, result_cells(result)));
    rows.push_back(joined({{"setting", key}, {"value", value}, {"against", match.players[1].name}},
                          result_keys(result)));
  }
  if (rows.empty()) throw Error("interrupted before any value was measured");
  setup.outputs.csv(table_of(rows));
  if (OutputFile* plot = setup.outputs.file("plot"))
    plot->write(chart(CsvFile(as_csv(table_of(rows)), "")));
  setup.finish(fmt::format("{}, against {}:\n\n{}", name, match.players[1].name, aligned(table)),
               {{"sweep", Json::Array(rows.begin(), rows.end())}});
  if (*setup.work.stop) throw Error("interrupted; the results are those of the finished values");
  return Exit::success;
}

}  // namespace game::tools
