#pragma once

#include <string>
#include <vector>

#include "game/peg.hpp"

namespace game::peg {

/// Where each hole is drawn: its row, and its column in half cells from the left edge.
/// Triangular rows are shifted by half a cell each, which centres a triangle.
std::vector<Cell> drawn_places(const Board& board);

/// The diagram with row numbers and column letters around it.
std::string draw_labelled(const Board& board, Position position);

/// The left-aligned diagram on one line, with its rows joined by '/'.
std::string draw_on_one_line(const Board& board, Position position);

}  // namespace game::peg
