#pragma once

#include <cstddef>
#include <vector>

#include "game/peg_wide.hpp"
#include "game/work.hpp"

namespace game::peg {

struct Beam {
  std::size_t width = 0;  ///< The positions kept after each jump.
  int depth = wide::Board::max_holes;
};

struct BeamResult {
  /// A solution if one was met; else the line that leaves the fewest pegs, the most compact first.
  std::vector<Jump> line;
  bool is_solution = false;
  bool saw_everything = false;  ///< No position was dropped, and every line ended.
};

/// Looks ahead, keeping after each jump only the most compact positions.
BeamResult beam_search(const wide::Problem& problem, const Beam& beam, const Work& work);

/// About the memory that a search of this width to the end takes.
double beam_bytes(const wide::Problem& problem, std::size_t width);

}  // namespace game::peg
