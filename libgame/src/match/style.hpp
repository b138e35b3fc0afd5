#pragma once

// How a player plays, as a strong engine sees it. docs/levels.md defines each figure.

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/match.hpp"
#include "support/workers.hpp"

namespace game::match {

struct Interval {
  double value;
  double low;
  double high;
};

/// A total over a number of chances. The moves of one game are not independent, so its 95% interval
/// comes from how the games differ.
class Ratio {
 public:
  struct OneGame {
    double total = 0;
    double chances = 0;
  };

  void add(OneGame game);

  [[nodiscard]] std::uint64_t chances() const { return static_cast<std::uint64_t>(chances_); }
  /// For totals that count chances taken. Empty if there was no chance.
  [[nodiscard]] std::optional<Interval> rate() const;
  [[nodiscard]] std::optional<Interval> mean() const;

 private:
  [[nodiscard]] double variance() const;

  double games_ = 0;
  double total_ = 0;
  double chances_ = 0;
  double total_squares_ = 0;
  double chance_squares_ = 0;
  double products_ = 0;
};

template <class Figure>
struct StyleFigures {
  Figure hangs;
  Figure punishments;
  Figure loss;
  Figure depth;
  Figure conversions;
};

struct Style : StyleFigures<Ratio> {
  std::uint64_t games = 0;
};

/// Gathers the styles of the players of many games.
class Referee {
 public:
  Referee(checkers::Settings settings, const Work& work);

  /// The moves of the opening are not judged. A game with no known result has no conversions.
  void add(const PlayedGame& played, const std::string& black, const std::string& white,
           bool has_result = true);

  /// By name. Throws `Stopped` on request.
  const std::map<std::string, Style>& styles();

 private:
  struct Pending {
    PlayedGame played;
    std::array<std::string, 2> names;
    bool has_result;
    std::array<StyleFigures<Ratio::OneGame>, 2> figures{};
  };

  checkers::Settings settings_;
  Workers workers_;
  std::vector<Pending> pending_;
  std::map<std::string, Style> styles_;
};

}  // namespace game::match
