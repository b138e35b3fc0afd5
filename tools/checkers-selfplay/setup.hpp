#pragma once

#include <string>
#include <vector>

#include "common/interrupt.hpp"
#include "common/level_options.hpp"
#include "common/outputs.hpp"
#include "common/progress.hpp"
#include "game/match.hpp"

namespace game::tools {

/// The levels that form a ladder, weakest first.
inline const std::vector<std::string> ladder = {"easy", "medium", "hard"};

/// What every job of checkers-selfplay is run with.
struct Setup {
  Setup(const Arguments& given, OutputFile& out);

  /// A player, with any error put down to `option`.
  [[nodiscard]] match::Player player(const std::string& option, const std::string& spec) const;
  /// The games, seed and openings of the options, with no players.
  [[nodiscard]] match::Match empty_match() const;
  [[nodiscard]] checkers::Settings referee() const;

  /// Prints the report and puts the files in place.
  void finish(const std::string& text, const Json::Object& keys);

  const Arguments& arguments;
  match::Levels levels;
  ProgressLine progress;
  Work work;
  Outputs outputs;
};

Exit run_match(Setup& setup);
Exit run_merge(Setup& setup);
Exit run_replay(Setup& setup);
Exit run_tune(Setup& setup);
Exit run_sweep(Setup& setup);
Exit run_recorded_style(Setup& setup);

}  // namespace game::tools
