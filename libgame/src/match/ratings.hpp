#pragma once

#include <optional>
#include <vector>

#include "game/match.hpp"

namespace game::match {

struct Rating {
  double elo = 0;
  double error = 0;  ///< Half the 95% interval of the difference from the anchor.
};

/// The ratings that make the pairs' samples most likely, with a draw as half a win and `anchor` at
/// 0. Empty if some pair has no sample.
std::vector<Rating> rate_pool(const std::vector<PairResult>& pairs, std::size_t players,
                              std::size_t anchor);

}  // namespace game::match
