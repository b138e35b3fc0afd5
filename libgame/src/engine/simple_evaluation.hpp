#pragma once

#include "checkers/board.hpp"
#include "engine/score.hpp"

namespace game::checkers {

/// An evaluation from rules of thumb: material, the back row, the centre, trading and hunting.
Score simple_evaluation(const Board& board);

}  // namespace game::checkers
