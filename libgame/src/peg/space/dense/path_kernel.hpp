#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "game/peg_solver.hpp"
#include "peg/space/dense/limb_chunk.hpp"
#include "peg/space/dense/rim_waves.hpp"
#include "peg/space/dense/strip_fetcher.hpp"
#include "peg/space/dense/strip_routes.hpp"

namespace game::peg {

/// One limb of the counts that one jump brings into a row.
struct PathPull {
  StoredPlane plane;
  const Route* route = nullptr;
  std::size_t limb = 0;
};

/// One worker's room for adding up a row. A row leaves it all 0, and the next may start with a
/// seed.
struct PathSums {
  std::array<Plane, max_limbs + 1> planes{};  ///< The last is only for carries that overflow.
  std::size_t limbs = 0;                      ///< The planes in use.
};

/// What a kernel needs to add up one row.
struct PathJob {
  std::span<const PathPull> pulls;  ///< One more must follow. Its route is fetched meanwhile.
  const StripFetcher& coming;
  std::array<const Strip*, limb_bytes + 1> unpackings;  ///< By width, for the picks of the routes.
  std::span<const RimWave> waves;
  const Octet* wave_picks;
  std::size_t strips;  ///< Those of a plane that stand for positions.
};

/// The inner loops of `PathSweep`, in one instruction set. All write the same bytes.
class PathKernel {
 public:
  using Planes = std::array<StoredPlane, max_limbs>;

  /// Adds `row` to `chunk`, and returns its planes. Throws `Error` if a count has too many limbs.
  virtual Planes sum_row(const PathJob& job, PathSums& sums, std::size_t row,
                         LimbChunkWriter& chunk) const = 0;

  /// How to pick from a stored octet whose lanes have `width` bytes, in a form of the kernel's own.
  /// The picks must keep the lanes of each half together.
  [[nodiscard]] virtual Octet unpacking(const Octet& picks, std::size_t width) const = 0;

  /// Lane by lane, with no carries.
  virtual void add(StoredPlane plane, Plane& sum) const = 0;

 protected:
  ~PathKernel() = default;
};

const PathKernel& path_kernel(Kernel kernel);

const PathKernel& avx2_path_kernel();
const PathKernel& portable_path_kernel();

}  // namespace game::peg
