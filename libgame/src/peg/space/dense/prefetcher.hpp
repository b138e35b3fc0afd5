#pragma once

#include <bit>
#include <cstdint>

namespace game::peg {

/// Fetches a later row a little with each step through the row in hand, so that both end together:
/// a loop of its own would end in a mispredicted branch. It may pass the end of any object, so it
/// reckons in numbers.
class Prefetcher {
 public:
  Prefetcher(const void* later, std::uint32_t bytes_a_step)
      : next_(reinterpret_cast<std::uintptr_t>(later)), step_(bytes_a_step) {
    __builtin_prefetch(later);
  }
  void operator()() { __builtin_prefetch(std::bit_cast<const void*>(next_ += step_)); }

 private:
  std::uintptr_t next_;
  std::uintptr_t step_;
};

}  // namespace game::peg
