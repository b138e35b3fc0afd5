#pragma once

#include "game/peg_solver.hpp"

namespace game::peg {

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten, gnu::noinline]] auto run_with_avx2(
    const Work& work) {
  return work();
}
#endif

template <class Work>
[[gnu::noinline]] auto run_portably(const Work& work) {
  return work();
}

/// Runs plain code in the instructions that a resolved `kernel` allows. All that `work` calls is
/// inlined into a second copy, so no wide instruction leaks into a function that others share.
/// Calls may nest, which gives an inner loop the registers to itself.
template <class Work>
auto run_tuned([[maybe_unused]] Kernel kernel, const Work& work) {
#ifdef __x86_64__
  if (kernel != Kernel::portable) return run_with_avx2(work);
#endif
  return run_portably(work);
}

}  // namespace game::peg
