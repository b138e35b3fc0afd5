#pragma once

#include <optional>
#include <string>

#include "checkers-selfplay/setup.hpp"
#include "match/match_records.hpp"
#include "match/standings.hpp"
#include "match/statistics.hpp"
#include "match/style.hpp"

namespace game::tools {

/// Turns a match's games, wherever they come from, into its files and its report.
class Scorekeeper {
 public:
  Scorekeeper(Setup& setup, match::MatchHeader header);

  /// Games come in order of number. Returns false once --sprt has decided.
  bool add(const match::PlayedGame& played);

  /// Exit status 1 means that --sprt did not accept ELO1.
  Exit finish();

 private:
  [[nodiscard]] std::string pairs_report(Json::Object& keys) const;
  [[nodiscard]] std::string players_report(Json::Object& keys);
  [[nodiscard]] std::string games_report(Json::Object& keys) const;
  [[nodiscard]] std::string test_report(Json::Object& keys) const;
  [[nodiscard]] const std::string& name(std::size_t player) const {
    return header_.match.players[player].name;
  }

  Setup& setup_;
  match::MatchHeader header_;
  match::Standings standings_;
  std::size_t anchor_ = 0;
  std::optional<match::SequentialTest> test_;
  match::SequentialTest::Verdict verdict_ = match::SequentialTest::Verdict::undecided;
  std::optional<match::Referee> referee_;
  std::string first_forfeit_;
};

}  // namespace game::tools
