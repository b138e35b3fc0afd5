#pragma once

namespace game::checkers {

/// For the side to move, in hundredths of a man.
///
///     0 ... max_estimate          an evaluation
///     near database_win           a win in the databases, less the plies to reach them
///     win - max_ply ... win       a win, less the plies until it
using Score = int;
/// Plies still to search.
using Depth = int;
/// Plies from the root.
using Ply = int;

constexpr Ply max_ply = 128;
constexpr Depth max_depth = 100;
constexpr Score man_value = 100;
constexpr Score max_estimate = 5000;
constexpr Score database_win = 20000;
constexpr Score win = 30000;
constexpr Score infinite = win + 1;

constexpr Score loss_at(Ply ply) { return ply - win; }
constexpr bool is_end_in_sight(Score score) { return score >= win - 1000 || score <= 1000 - win; }

}  // namespace game::checkers
