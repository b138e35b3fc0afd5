#pragma once

#include <vector>

#include "engine/endgames/endgames.hpp"
#include "engine/score.hpp"

namespace game::checkers {

/// The score of a position that the databases cover. A win that the 40-move rule would cut short
/// before the next capture or move of a man is a draw.
Score endgame_score(const Endgames& endgames, const Board& board, int quiet_plies, Ply ply);

/// The moves that keep the best outcome and, if it is a win or a loss, the best distance. Playing
/// any of them converts a win.
std::vector<BitMove> best_endgame_moves(const Endgames& endgames, const Board& board);

}  // namespace game::checkers
