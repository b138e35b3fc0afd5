#pragma once

#include <cstdint>
#include <optional>

#include "game/match.hpp"

namespace game::match {

struct TuningGoal {
  Player level;
  Player opponent;
  double target = 0;  ///< The level's score, between 0 and 1.
  std::uint64_t seed = 1;
  std::vector<checkers::Game> openings;  ///< If empty, every batch has fresh ones.
  std::optional<std::uint64_t> confirming_games;
};

struct Tuned {
  Player level;  ///< With the skill found, and no limit that would override it.
  std::uint64_t searching_games = 0;
  PairResult confirmation;  ///< From games that had no part in the search.
  bool is_in_reach = true;  ///< False if the end of the dial is the nearest, and falls short.
};

/// Throws `Error` with the reason if the game was forfeited.
void refuse_forfeit(const PlayedGame& played);

/// Finds the skill at which the level scores the target.
Tuned tune(const TuningGoal& goal, const Work& work);

}  // namespace game::match
