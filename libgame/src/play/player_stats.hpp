#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace game::play {

enum class Outcome { win, loss, draw };

struct Results {
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;
  std::uint64_t draws = 0;
  std::uint64_t streak = 0;  ///< Wins in a row, up to the last game.
  std::uint64_t best_streak = 0;

  void add(Outcome outcome);
};

struct FinishedGame {
  std::string level;
  std::string player;
  Outcome outcome;
  bool is_ranked;
};

/// The results of the games played against the computer. docs/formats.md describes the file.
struct PlayerStats {
  /// None if there is no such file. Throws `Error` for a damaged one.
  static PlayerStats read(const std::string& path);

  /// Adds a game to the file, in turn with any other process. A damaged file throws, and is kept.
  static PlayerStats add(const std::string& path, const FinishedGame& game);

  /// Most wins first, then the fewest losses.
  [[nodiscard]] std::vector<std::pair<std::string, Results>> leaderboard() const;

  std::map<std::string, Results> by_level;
  std::map<std::string, Results> by_player;  ///< Ranked games only.
};

}  // namespace game::play
