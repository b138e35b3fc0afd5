#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "game/peg_solver.hpp"
#include "peg/space/dense/path_sums.hpp"
#include "peg/space/dense/rim_waves.hpp"
#include "peg/space/dense/strip_fetcher.hpp"
#include "peg/space/dense/strip_routes.hpp"

namespace game::peg {

/// The counts that one jump brings into a row.
struct PathPull {
  StripRow counts;
  const Route* route = nullptr;

  void prefetch_route() const {
    for (std::size_t line = 0; line < sizeof(Route); line += 64)
      __builtin_prefetch(std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(route) + line));
  }
};

/// What a kernel needs to add up one row.
struct PathJob {
  StripSet held;  ///< Those that the jumps lead into.
  std::span<const PathPull> pulls;
  const StripPicks* pull_picks;
  std::span<const RimWave> waves;
  const Octet* wave_picks;
  const StripFetcher& coming;
  /// For each limb of the row, a plane to add it to.
  std::function<Plane&(std::size_t limb)> pile;
};

/// The inner loops of `PathSweep`, in one instruction set. All write the same bytes.
class PathKernel {
 public:
  /// Writes the row's strips to `room`, and returns their width. Throws `Error` past the most.
  virtual std::uint32_t sum_row(const PathJob& job, PathSums& sums, std::byte* room) const = 0;

 protected:
  ~PathKernel() = default;
};

const PathKernel& path_kernel(Kernel kernel);

const PathKernel& avx2_path_kernel();
const PathKernel& portable_path_kernel();

}  // namespace game::peg
