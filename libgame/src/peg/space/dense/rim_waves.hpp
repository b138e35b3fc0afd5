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
  /// Up to eight jumps into one octet from another.
  struct Move {
    WordPlace<Octet> from;
    WordPlace<Octet, std::uint32_t> picks;
  };
  /// Into each half of a strip.
  using Round = std::array<Move, 2>;

  StripSet strips = 0;  ///< Those that it leads into.
  /// Strip by strip. A half with fewer is padded with moves that pick nothing.
  std::vector<Round> rounds;
  std::array<std::uint32_t, strips_a_row + 1> first_round{};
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
