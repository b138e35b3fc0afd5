#pragma once

#include <functional>
#include <string>

#include "common/command_line.hpp"
#include "game/record.hpp"

namespace game::tools {

Option holes_option();
record::HoleNumbering read_hole_numbering(const Arguments& arguments);

/// The one game of a file, which must be valid and of that kind.
record::Record read_one_game(const std::string& path, record::Kind kind,
                             record::HoleNumbering holes = record::HoleNumbering::none);

}  // namespace game::tools
