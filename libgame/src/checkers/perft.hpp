#pragma once

#include <cstddef>
#include <vector>

#include "game/checkers.hpp"
#include "game/count.hpp"
#include "game/work.hpp"

namespace game::checkers {

constexpr int max_perft_depth = 64;

/// For each legal move, in order, the sequences of `depth` moves that start with it. `depth` is at
/// least 1. The draw rules do not apply. With `hash_bytes` of 0 every position is visited.
std::vector<Count> perft(const Position& position, int depth, std::size_t hash_bytes,
                         const Work& work);

}  // namespace game::checkers
