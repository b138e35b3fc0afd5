#pragma once

#include <cstdint>

namespace game::checkers {

/// Searches a fixed set of positions to `depth` and returns the nodes visited. A change that
/// leaves the count alone has not altered the search.
std::uint64_t bench(int depth);

}  // namespace game::checkers
