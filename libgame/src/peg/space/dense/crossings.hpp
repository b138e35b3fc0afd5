#pragma once

// Every solution makes exactly one jump q -> p from more than half of all weight to half or less.
// With p' the mirror of p, as in mirror.hpp:
//
//     solutions = sum, over such jumps, of paths(q) * paths(p')
//
// Both factors are counts from the start to a heavy position, so half a sweep gives them all. And
// if p is below half, the jump p' -> q' is in the sum too, with the same product. So of two such
// jumps only the heavier is visited, and counted twice.

#include <array>
#include <span>
#include <vector>

#include "peg/space/dense/mirror.hpp"
#include "peg/space/dense/sweep.hpp"

namespace game::peg {

/// The solutions for each goal. `paths` holds the counts from the start, which has more than half
/// of all weight, for the layers within a jump above half.
std::vector<Count> count_crossings(SweepContext& context, const Mirror& mirror,
                                   std::span<const Layer> paths);

/// The chance that random play wins, from layers of `RandomPlayBothWays`.
double sum_chance_crossings(SweepContext& context, const Mirror& mirror,
                            std::span<const Layer> chances);

/// The solutions of a bundle, from each start to the complement of each.
using LaneCounts = std::array<std::array<Count, Lanes::size>, Lanes::size>;

/// The same for the `Lanes` of a bundle.
LaneCounts count_lane_crossings(SweepContext& context, std::span<const Layer> paths);

/// The solutions from the starts of a `LanePair`'s first lane to the complements of its second's.
Count count_pair_crossings(SweepContext& context, std::span<const Layer> paths);

}  // namespace game::peg
