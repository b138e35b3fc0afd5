#pragma once

// The finishes may have more symmetry than the start. Each image of the start then has as many
// solutions as the start, and a sweep from all of them at once is folded by that symmetry.
// Its winning positions include the start's own, which are those that the start reaches.
//
// If the start is the complement of a finish, as with any last hole on the English board, half a
// sweep from all such complements is enough. It carries two counts, which meet as in crossings.hpp:
//
//     from the images of the start  ---- heavy ----> q -> p ---- light ---->  to any finish
//                                                    q'<- p' <--- heavy ----  from any complement
//
// This is a short cut for a board that fits in memory with ease: it keeps no checkpoints.

#include <optional>

#include "peg/space/dense/sweep.hpp"

namespace game::peg {

struct OrbitCensus {
  LayerTally reachable;
  LayerTally winning;
  Count solutions;
};

/// Empty if the start has all the symmetry of the finishes, or if there is no room.
std::optional<OrbitCensus> census_by_orbit(SweepContext& context);

}  // namespace game::peg
