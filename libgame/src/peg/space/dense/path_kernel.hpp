#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "game/peg_solver.hpp"
#include "peg/space/dense/path_sums.hpp"
#include "peg/space/dense/rim_waves.hpp"
#include "peg/space/dense/strip_routes.hpp"

namespace game::peg {

/// The counts that one jump brings into a row.
struct PathPull {
  /// The pull so far ahead is fetched.
  static constexpr std::size_t lookahead = 4;

  StripRow counts;
  const Route* route = nullptr;
};

/// What a kernel needs to add up one row.
struct PathJob {
  StripSet held;                    ///< Those that the jumps lead into.
  std::span<const PathPull> pulls;  ///< `PathPull::lookahead` more must follow.
  const StripPicks* pull_picks;
  std::span<const RimWave> waves;
  const StripPicks* wave_picks;
  const StripKinds& kinds;
  StripPile* piles;                                   ///< By shape. The strips are added to these.
  std::function<void(std::size_t shape)> empty_pile;  ///< Called when one is full.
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
