#pragma once

#include <cstdint>
#include <functional>

#include "game/match.hpp"

namespace game::match {

/// Throws `Error` if a player cannot play: its files are bad, or its engine does not start.
void check_players(const Match& match);

/// Plays, in parallel, the games whose numbers are `wanted`, and hands them to `on_game` in order
/// until it returns false. If it is stopped, it drops only the unfinished games.
void play_games(const Match& match, const std::function<bool(std::uint64_t)>& wanted,
                const Work& work, const std::function<bool(const PlayedGame&)>& on_game);

}  // namespace game::match
