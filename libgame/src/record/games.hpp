#pragma once

#include <functional>
#include <string>

#include "game/record.hpp"

namespace game::record {

/// Reads games to use, not to check: each comes with its summary and main line. The first error,
/// or a game that is not of `options.kind`, throws `Error` with its place.
void for_each_game(const std::string& path, ReadOptions options,
                   const std::function<void(Record&)>& visit);

/// Throws the first error of `record`, if it has one.
void require_valid(const Record& record);

}  // namespace game::record
