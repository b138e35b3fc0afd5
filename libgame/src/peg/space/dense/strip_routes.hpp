#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "peg/space/dense/rim_strips.hpp"

namespace game::peg {

/// Where a jump takes each strip of the row that it comes from. A map of bit numbers is triangular,
/// so a strip stays whole.
struct alignas(64) Route : std::array<StripMove, strips_a_row> {};

/// The routes of the jumps that touch the core.
class StripRoutes {
 public:
  StripRoutes(const Layout& layout, const JumpTable& jumps, const RimStrips& strips);

  /// Into a row whose rim has `rim_class`, from one that is stored under `motion`.
  [[nodiscard]] const Route& of(std::size_t condition, std::size_t motion,
                                PositionClass rim_class) const {
    return routes_[rim_class][condition * motions_ + motion];
  }
  [[nodiscard]] std::span<const StripPicks> picks() const { return picks_.all(); }

 private:
  std::size_t motions_;
  std::array<std::vector<Route>, position_classes> routes_;
  // 16 bits can number these. Each is one of 16 XORs, after one of 8 motions and on one of the 307
  // affine spaces of lanes, or on a cross after one of 24 orders of lines and on one of 81
  // subcubes.
  Pool<StripPicks> picks_;
};

}  // namespace game::peg
