#pragma once

// The draw rules, for any list of the positions so far.

#include <algorithm>
#include <cstddef>

#include "checkers/board.hpp"

namespace game::checkers {

/// Whether the last of `positions` has come up for the third time. Only the last `quiet_plies`
/// can repeat, and past the 40-move rule the game is drawn whatever came before.
template <class Positions>
bool is_third_time(const Positions& positions, int quiet_plies) {
  int times = 1;
  for (int back = 4; back <= std::min(quiet_plies, 2 * quiet_ply_limit); back += 2) {
    if (positions[positions.size() - 1 - back] == positions.back()) ++times;
  }
  return times >= 3;
}

}  // namespace game::checkers
