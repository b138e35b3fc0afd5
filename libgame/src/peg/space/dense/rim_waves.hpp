#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "peg/space/dense/jump_table.hpp"
#include "peg/space/dense/picks.hpp"

namespace game::peg {

/// The jumps along the rim into all bits of one depth, which is the most such jumps in succession
/// that can lead to a bit. They come from bits of less depth, whose counts are by then complete.
struct RimWave {
  /// Up to eight jumps from one octet to another.
  struct Move {
    WordPlace<Octet> from;
    WordPlace<Octet> to;
    WordPlace<Octet, std::uint32_t> picks;
  };

  /// The last is padded with moves that pick nothing.
  using Batch = std::array<Move, 4>;

  std::vector<Batch> batches;
  int most_sources = 0;  ///< Of any one bit.
};

class RimWaves {
 public:
  RimWaves(const Layout& layout, const JumpTable& jumps);

  /// By rising depth.
  [[nodiscard]] std::span<const RimWave> of(PositionClass rim_class) const {
    return waves_[rim_class];
  }
  [[nodiscard]] const Octet* picks() const { return picks_.all().data(); }

 private:
  RimWave wave_into(const Row& targets, const JumpTable& jumps, PositionClass rim_class);

  std::array<std::vector<RimWave>, position_classes> waves_;
  PickPool<Octet> picks_;
};

}  // namespace game::peg
