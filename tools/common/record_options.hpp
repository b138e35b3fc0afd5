#pragma once

#include <string>

#include "common/command_line.hpp"
#include "game/record.hpp"

namespace game::tools {

Option holes_option();
record::HoleNumbering read_hole_numbering(const Arguments& arguments);

/// The one game of a file, which must be valid and of `options.kind`.
record::Record read_one_game(const std::string& path, const record::ReadOptions& options);

}  // namespace game::tools
