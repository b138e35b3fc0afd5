#pragma once

#include <cstddef>
#include <memory>

#include "peg/space/space.hpp"

namespace game::peg {

/// The sparse method: a sorted list of classes for each number of pegs.
std::unique_ptr<Space> make_sparse_space(const SpaceContext& context);

/// The same, or null as soon as more than `classes` turn out to be reachable.
std::unique_ptr<Space> make_sparse_space_if_within(const SpaceContext& context,
                                                   std::size_t classes);

}  // namespace game::peg
