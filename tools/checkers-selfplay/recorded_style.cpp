// The style of the players of any recorded games, beside that of the levels.

#include <algorithm>
#include <cmath>

#include "checkers-selfplay/figures.hpp"
#include "checkers-selfplay/setup.hpp"
#include "game/record.hpp"

namespace game::tools {
namespace {

using Styles = std::map<std::string, match::Style>;

constexpr std::uint64_t games_of_each_level = 40;
constexpr std::size_t most_rows_shown = 20;

// Our own records say which moves were the opening's, and how deep each side searched.
match::PlayedGame as_played(record::Record& record) {
  const auto number = [&](const char* tag, std::size_t field) {
    const std::string value = record.tag(tag).value_or("");
    const std::vector<std::string_view> fields = split(value);
    return parse_number<std::uint32_t>(field < fields.size() ? fields[field] : "").value_or(0);
  };
  match::PlayedGame played;
  played.opening_plies = number("OpeningPlies", 0);
  played.game = std::move(*record.checkers_game);
  if (record.result == "1-0") played.winner = checkers::Side::black;
  if (record.result == "0-1") played.winner = checkers::Side::white;
  played.effort = {{{number("BlackEffort", 0), number("BlackEffort", 1)},
                    {number("WhiteEffort", 0), number("WhiteEffort", 1)}}};
  return played;
}

Styles recorded_styles(Setup& setup, std::uint64_t& games, std::uint64_t& skipped) {
  match::Referee referee(setup.referee(), setup.work);
  const record::ReadOptions options{.keep = {.summary = true, .game = true}};
  for (const std::string& path : setup.arguments.all("from")) {
    record::validate_file(path, options, [&](record::Record& record) {
      if (record.number == 0) throw Error(record.findings[0].location, record.findings[0].message);
      const bool is_usable = record.is_valid && record.checkers_game;
      ++(is_usable ? games : skipped);
      const auto name = [&](const char* side) {
        const std::string given(trim(record.tag(side).value_or("")));
        return given.empty() ? side : given;
      };
      if (is_usable)
        referee.add(as_played(record), name("Black"), name("White"), record.result != "*");
      if (setup.work.progress) setup.work.progress({fmt::format("judging game {}", games), 0});
    });
  }
  if (games == 0) throw Error("no valid game of checkers was found; game-validate says why");
  return referee.styles();
}

// Each level plays itself, as recorded games are mostly between equals.
Styles level_styles(Setup& setup) {
  match::Referee referee(setup.referee(), setup.work);
  for (const std::string& name : joined({"random"}, ladder)) {
    const match::Player& level = setup.levels.level(name);
    match::play(
        {{level, level}, games_of_each_level, setup.empty_match().seed},
        [&](const match::PlayedGame& played) { referee.add(played, name, name); }, setup.work);
  }
  return referee.styles();
}

std::optional<std::string> nearest_level(const match::Style& style, const Styles& levels) {
  if (!style.loss.mean()) return std::nullopt;
  const auto distance = [&](const Styles::value_type& level) {
    return std::abs(std::log((1 + level.second.loss.mean().value_or(match::Interval()).value) /
                             (1 + style.loss.mean()->value)));
  };
  return std::min_element(levels.begin(), levels.end(),
                          [&](const auto& a, const auto& b) { return distance(a) < distance(b); })
      ->first;
}

}  // namespace

Exit run_recorded_style(Setup& setup) {
  std::uint64_t games = 0;
  std::uint64_t skipped = 0;
  const Styles styles = recorded_styles(setup, games, skipped);
  const Styles levels = level_styles(setup);
  std::vector<std::pair<std::string, match::Style>> players(styles.begin(), styles.end());
  std::stable_sort(players.begin(), players.end(),
                   [](const auto& a, const auto& b) { return a.second.games > b.second.games; });

  Table table = {joined({"player", "nearest", "games"}, style_headings)};
  std::vector<Json::Object> rows;
  for (const auto& [name, style] : players) {
    const std::optional<std::string> nearest = nearest_level(style, levels);
    rows.push_back(joined({{"name", name}, {"games", style.games}, {"nearest_level", nearest}},
                          style_keys(style)));
    if (rows.size() > most_rows_shown) continue;
    table.push_back(
        joined(cells(printable(name), nearest.value_or("-"), style.games), style_cells(style)));
  }
  Json::Array level_rows;
  for (const std::string& name : joined({"random"}, ladder)) {
    const match::Style& style = levels.at(name);
    table.push_back(joined(cells("(level " + name + ")", "", style.games), style_cells(style)));
    level_rows.emplace_back(joined({{"name", name}}, style_keys(style)));
  }
  std::string text = aligned(table, 2) + fmt::format("\n{} judged", plural(games, "game"));
  if (skipped != 0)
    text += fmt::format("; {} left out, for errors that game-validate names", skipped);
  if (rows.size() > most_rows_shown)
    text += fmt::format(".\n--csv and --json have all {} players", rows.size());
  for (const char* option : {"csv", "players-csv"}) {
    if (OutputFile* csv = setup.outputs.file(option)) csv->write(as_csv(table_of(rows)));
  }
  setup.finish(text + ".\n", {{"games", games},
                              {"skipped", skipped},
                              {"players", Json::Array(rows.begin(), rows.end())},
                              {"levels", level_rows}});
  return Exit::success;
}

}  // namespace game::tools
