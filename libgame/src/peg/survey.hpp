#pragma once

#include <vector>

#include "game/peg_solver.hpp"

namespace game::peg {

/// The first hole of each class under the board's symmetries that keep the holes `kept`.
std::vector<int> distinct_holes(const Board& board, Position kept);

/// For each hole, the solutions from `start` that leave their last peg there. One sweep serves all.
std::vector<Count> solutions_by_finish(const Board& board, Position start,
                                       const SolverOptions& options);

}  // namespace game::peg
