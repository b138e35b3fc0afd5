#pragma once

// A round is one opening, played by every pair with both colours. So a match that is cut short has
// still treated all pairs alike.

#include <cstdint>
#include <utility>
#include <vector>

#include "game/match.hpp"

namespace game::match {

constexpr std::size_t max_players = 100;
constexpr std::uint64_t max_games = 10'000'000;  ///< For each pair.

class Schedule {
 public:
  /// Throws `Error` for too few or too many players or games.
  explicit Schedule(const Match& match);

  [[nodiscard]] std::uint64_t games() const { return games_; }
  [[nodiscard]] const std::vector<std::pair<std::size_t, std::size_t>>& pairs() const {
    return pairs_;
  }

  // Each takes a game's number, from 1.
  [[nodiscard]] std::uint64_t round(std::uint64_t number) const {
    return (number - 1) / 2 / pairs_.size();
  }
  [[nodiscard]] std::size_t pair(std::uint64_t number) const {
    return (number - 1) / 2 % pairs_.size();
  }
  [[nodiscard]] static bool first_is_black(std::uint64_t number) { return number % 2 == 1; }

  /// The game with its number and players, and no moves.
  [[nodiscard]] PlayedGame fixture(std::uint64_t number) const;

 private:
  std::vector<std::pair<std::size_t, std::size_t>> pairs_;
  std::uint64_t games_;
};

}  // namespace game::match
