#pragma once

#include "common/command_line.hpp"
#include "match/players.hpp"

namespace game::tools {

inline Option levels_option() { return {"levels", "FILE", "take the levels' settings from FILE"}; }

inline match::Levels read_levels(const Arguments& arguments) {
  match::Levels levels;
  if (const std::optional<std::string> path = arguments.text("levels")) {
    levels.read(read_file(*path, 1 << 20), input_name(*path));
  }
  return levels;
}

}  // namespace game::tools
