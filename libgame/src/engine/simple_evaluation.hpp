#pragma once

#include "checkers/board.hpp"
#include "engine/score.hpp"

namespace game::checkers {

/// An evaluation from rules of thumb: material, the back row, the centre, trading and hunting.
Score simple_evaluation(const Board& board);

/// What the side that is ahead in an ending gains by trading down and closing in, for the mover.
Score hunting_bonus(const Board& board);

}  // namespace game::checkers
