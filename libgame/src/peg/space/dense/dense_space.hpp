#pragma once

#include <memory>

#include "peg/space/dense/plan.hpp"
#include "peg/space/space.hpp"

namespace game::peg {

/// The dense method: a bit for each position of the start's class. `plan` must outlive it.
std::unique_ptr<Space> make_dense_space(const SpaceContext& context, const Plan& plan);

}  // namespace game::peg
