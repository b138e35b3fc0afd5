#include "checkers-selfplay/scorekeeper.hpp"

#include <cmath>

#include "checkers-selfplay/figures.hpp"
#include "match/ratings.hpp"
#include "support/csv.hpp"

namespace game::tools {
namespace {

using Verdict = match::SequentialTest::Verdict;

match::SequentialTest read_test(const Arguments& arguments) {
  const std::string text = *arguments.text("sprt");
  const std::vector<std::string_view> words = split(text, ", ");
  const auto elo0 = parse_number<double>(words.size() == 2 ? words[0] : "");
  const auto elo1 = parse_number<double>(words.size() == 2 ? words[1] : "");
  if (!elo0 || !elo1 || !(-2000 <= *elo0 && *elo0 < *elo1 && *elo1 <= 2000)) {
    throw arguments.wrong_value("sprt", "two rating differences, the smaller first, such as 0,10");
  }
  return {*elo0, *elo1};
}

double share(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Scorekeeper::Scorekeeper(Setup& setup, match::MatchHeader header)
    : setup_(setup), header_(std::move(header)), standings_(header_.match) {
  const Arguments& arguments = setup.arguments;
  const std::size_t players = header_.match.players.size();
  const std::string anchor = arguments.text("anchor").value_or(name(0));
  while (anchor_ < players && !equal_ignoring_case(name(anchor_), anchor)) ++anchor_;
  if (anchor_ == players) throw arguments.wrong_value("anchor", "a player's name");
  if (arguments.has("sprt")) {
    if (players != 2) throw UsageError("--sprt needs two players");
    test_ = read_test(arguments);
  }
  if (arguments.has("style"))
    referee_.emplace(setup.referee(), Work{.threads = setup.work.threads});
  if (OutputFile* csv = setup.outputs.file("csv"))
    csv->write("game,black,white,opening,result,termination,plies\n");
}

bool Scorekeeper::add(const match::PlayedGame& played) {
  standings_.add(played);
  if (OutputFile* pdn = setup_.outputs.file("pdn")) pdn->write(to_pdn(header_, played));
  if (OutputFile* csv = setup_.outputs.file("csv")) {
    csv->write(
        csv_line(cells(played.number, name(played.black), name(played.white), played.opening,
                       result_text(played), played.termination, played.game.moves().size())));
  }
  if (referee_) referee_->add(played, name(played.black), name(played.white));
  if (!played.reason.empty() && first_forfeit_.empty()) {
    const std::size_t loser = played.winner == checkers::Side::black ? played.white : played.black;
    first_forfeit_ = fmt::format("First forfeit: game {}, by {}; {}\n", played.number, name(loser),
                                 played.reason);
  }
  if (test_) verdict_ = test_->verdict(standings_.pairs()[0].samples);
  return verdict_ == Verdict::undecided;
}

std::string Scorekeeper::pairs_report(Json::Object& keys) const {
  Table table = {joined({"first", "second"}, result_headings)};
  Json::Array pairs;
  for (const match::PairResult& pair : standings_.pairs()) {
    table.push_back(joined({name(pair.first), name(pair.second)}, result_cells(pair)));
    Json::Object row =
        joined({{"first", name(pair.first)}, {"second", name(pair.second)}}, result_keys(pair));
    row.emplace_back("samples", Json::Array(pair.samples.begin(), pair.samples.end()));
    pairs.emplace_back(std::move(row));
  }
  keys.emplace_back("pairs", pairs);
  return aligned(table, 2);
}

std::string Scorekeeper::players_report(Json::Object& keys) {
  const std::vector<match::Player>& players = header_.match.players;
  const std::vector<match::PairResult> pairs = standings_.pairs();
  const std::vector<match::Rating> ratings = rate_pool(pairs, players.size(), anchor_);
  Table cross = {{"wins-draws-losses"}};
  Table styles = {joined({"player"}, style_headings)};
  std::vector<Json::Object> rows;
  for (std::size_t i = 0; i < players.size(); ++i) {
    cross[0].push_back(name(i));
    cross.push_back(joined({name(i)}, std::vector<std::string>(players.size(), ".")));
    const bool is_rated = !ratings.empty();
    cross.back().push_back(i == anchor_ ? "0"
                           : !is_rated  ? "-"
                                       : fmt::format("{:+} +/- {:.0f}", std::lround(ratings[i].elo),
                                                     ratings[i].error));
    rows.push_back({{"name", name(i)},
                    {"settings", join(settings_of(players[i]), ",")},
                    {"elo", is_rated ? Json(ratings[i].elo) : Json()},
                    {"elo_error", is_rated ? Json(ratings[i].error) : Json()}});
    const match::Effort& effort = standings_.efforts[i];
    rows.back().emplace_back("mean_ms",
                             players[i].settings.ms != 0
                                 ? Json(share(effort.microseconds, effort.searches) / 1000)
                                 : Json());
    if (!referee_) continue;
    const auto& all = referee_->styles();
    const match::Style style = all.contains(name(i)) ? all.at(name(i)) : match::Style();
    styles.push_back(joined({name(i)}, style_cells(style)));
    rows.back() = joined(rows.back(), style_keys(style));
  }
  cross[0].emplace_back("pool Elo");
  for (const match::PairResult& pair : pairs) {
    cross[1 + pair.first][1 + pair.second] =
        fmt::format("{}-{}-{}", pair.wins, pair.draws, pair.losses);
    cross[1 + pair.second][1 + pair.first] =
        fmt::format("{}-{}-{}", pair.losses, pair.draws, pair.wins);
  }
  keys.emplace_back("players", Json::Array(rows.begin(), rows.end()));
  if (OutputFile* csv = setup_.outputs.file("players-csv")) csv->write(as_csv(table_of(rows)));
  return aligned(cross, 1) + (referee_ ? "\n" + aligned(styles, 1) : "");
}

std::string Scorekeeper::games_report(Json::Object& keys) const {
  std::vector<std::string> endings;
  Json::Object terminations;
  for (const auto& [termination, count] : standings_.terminations) {
    endings.push_back(fmt::format("{} {}", termination, grouped(count)));
    terminations.emplace_back(termination, count);
  }
  std::uint64_t repeated = 0;
  for (const match::PairResult& pair : standings_.pairs()) repeated += pair.repeated;
  const double plies = share(standings_.plies, standings_.games);
  const double dark = share(standings_.black_half_points, 2 * standings_.games);
  keys = joined(keys, {{"games", standings_.games},
                       {"repeated", repeated},
                       {"mean_plies", plies},
                       {"dark_score", dark},
                       {"terminations", terminations},
                       {"seed", header_.match.seed}});
  std::string text =
      fmt::format("Games:  {}, of {:.1f} plies on average; Dark scored {:.1f}%\nEnded:  {}\n",
                  grouped(standings_.games), plies, 100 * dark, join(endings, ", "));
  for (std::size_t i = 0; i < standings_.efforts.size(); ++i) {
    const match::Effort& effort = standings_.efforts[i];
    if (effort.microseconds == 0) continue;
    text += fmt::format("Time:   {} used {:.1f} ms for each move that was not forced\n", name(i),
                        share(effort.microseconds, effort.searches) / 1000);
  }
  if (repeated != 0) {
    text +=
        fmt::format("Repeated: {}, left out of Elo and the intervals\n", plural(repeated, "game"));
  }
  return text + first_forfeit_;
}

std::string Scorekeeper::test_report(Json::Object& keys) const {
  if (!test_) return "";
  const double ratio = test_->log_likelihood_ratio(standings_.pairs()[0].samples);
  const double bound = match::SequentialTest::bound();
  const char* verdict = verdict_ == Verdict::h1   ? "H1"
                        : verdict_ == Verdict::h0 ? "H0"
                                                  : "undecided";
  keys.emplace_back("sprt", Json::Object{{"elo0", test_->elo0},
                                         {"elo1", test_->elo1},
                                         {"llr", ratio},
                                         {"lower", -bound},
                                         {"upper", bound},
                                         {"verdict", verdict}});
  const std::string meaning = verdict_ == Verdict::undecided
                                  ? "the games ran out first"
                                  : fmt::format("{} leads by {:g} Elo {}", name(0),
                                                verdict_ == Verdict::h1 ? test_->elo1 : test_->elo0,
                                                verdict_ == Verdict::h1 ? "or more" : "or less");
  return fmt::format("SPRT:   LLR {:.2f} against +/-{:.2f}; {}: {}\n", ratio, bound, verdict,
                     meaning);
}

Exit Scorekeeper::finish() {
  Json::Object keys;
  std::string text = players_report(keys) + "\n";
  text += pairs_report(keys) + "\n";
  text += games_report(keys);
  text += test_report(keys);
  setup_.finish(text, keys);
  return test_ && verdict_ != Verdict::h1 ? Exit::negative : Exit::success;
}

}  // namespace game::tools
