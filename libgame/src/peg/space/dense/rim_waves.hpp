#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "peg/space/dense/rim_strips.hpp"

namespace game::peg {

/// The jumps along the rim from all bits of one depth, which is the most such jumps in succession
/// that can lead to a bit. Its count is complete once the waves of less depth are made.
struct RimWave {
  [[nodiscard]] std::span<const StripMove> from(std::size_t strip) const {
    return {moves.data() + first_move[strip], moves.data() + first_move[strip + 1]};
  }

  StripSet strips = 0;  ///< Those that it leads from.
  std::vector<StripMove> moves;
  std::array<std::uint32_t, strips_a_row + 1> first_move{};
};

/// There are none if `RimStrips::has_lines`.
class RimWaves {
 public:
  RimWaves(const Layout& layout, const JumpTable& jumps, const RimStrips& strips);

  /// By rising depth.
  [[nodiscard]] std::span<const RimWave> of(PositionClass rim_class) const {
    return waves_[rim_class];
  }
  [[nodiscard]] const StripPicks* picks() const { return picks_.all().data(); }

 private:
  RimWave wave_from(const Row& sources, const JumpTable& jumps, PositionClass rim_class,
                    const RimStrips::Class& strips);

  std::array<std::vector<RimWave>, position_classes> waves_;
  // 16 bits can number these: a rim has fewer than 32 lines, each with 128 jumps in each class.
  Pool<StripPicks> picks_;
};

}  // namespace game::peg
