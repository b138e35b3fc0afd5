#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/peg.hpp"

namespace game::peg {

/// Parities that no jump changes: four bits on the square lattice, two on the triangular.
/// The class of a position is the XOR of the classes of its pegs.
using PositionClass = std::uint8_t;

constexpr std::size_t position_classes = 16;

PositionClass position_class(const Board& board, Position position);

/// The solved positions that neither parity nor the number of pegs rules out.
std::vector<Position> possible_finishes(const Problem& problem);

}  // namespace game::peg
