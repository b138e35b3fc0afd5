#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "game/peg_solver.hpp"
#include "peg/space/dense/row_bounds.hpp"
#include "peg/space/dense/row_chunk.hpp"
#include "peg/space/dense/row_counter.hpp"
#include "peg/space/dense/unit.hpp"

namespace game::peg {

/// One worker's room for filling units of up to `rows` rows.
struct FillSpace {
  /// Where the jumps into a row are gathered. An unwanted row has sum 0.
  struct Target {
    std::uint16_t sum = 0;
    std::uint16_t rim_class = 0;
  };

  /// What one jump brings into one row.
  struct Pull {
    const std::byte* row;
    Target to;
    std::uint32_t jump;
  };

  /// Those that wait to be made. A word of rows is listed at once.
  struct Pulls {
    static constexpr std::size_t enough = 192;
    static constexpr std::size_t lookahead = 16;

    std::array<Pull, enough + 64 + lookahead> list{};
    std::size_t size = 0;
  };

  explicit FillSpace(std::size_t rows) : sums(rows + 1), targets(rows) {}

  std::vector<Row> sums;             ///< All are empty between units.
  std::vector<Target> targets;       ///< By row. All are unwanted between units.
  Pulls unchanged, flipped, turned;  ///< By what they do to the row. None waits between units.
};

/// What a kernel needs to compute the rows of a unit.
struct FillJob {
  const JumpTable& jumps;
  const Unit<RowChunk>& unit;
  std::span<const std::uint16_t> wanted;  ///< The rows to compute, in order. The rest are empty.
  const RowBounds::Cut* cut;              ///< If not null, only what it lets through is kept.
  const RowChunk* within;                 ///< If not null, only these positions are kept.
  const Row* seeds;                       ///< If not null, the positions that each row starts with.
};

/// The inner loops of the dense method, in one instruction set.
class RowKernel {
 public:
  virtual ~RowKernel() = default;

  /// Writes a `RowChunk`, and up to a `Row` beyond it. Returns its size, or 0 if it is empty.
  virtual std::size_t fill(const FillJob& job, FillSpace& space, std::byte* chunk) const = 0;

  /// Adds the positions of a unit to `tally`, but for some that wait in `counter`.
  virtual void count(const Block& block, std::span<const InnerPattern> rows, RowChunk chunk,
                     RowCounter& counter, LayerTally& tally) const = 0;
  /// Adds those too, and clears the counter.
  virtual void finish_count(RowCounter& counter, LayerTally& tally) const = 0;
};

bool is_supported(Kernel kernel);

/// The fastest kernel for `automatic`. Throws `Error` for one that this processor cannot run.
Kernel resolve_kernel(Kernel kernel);

std::unique_ptr<RowKernel> make_kernel(Kernel kernel, const Layout& layout);

std::unique_ptr<RowKernel> make_avx512_kernel(const Layout& layout);
std::unique_ptr<RowKernel> make_avx2_kernel(const Layout& layout);
std::unique_ptr<RowKernel> make_portable_kernel(const Layout& layout);

}  // namespace game::peg
