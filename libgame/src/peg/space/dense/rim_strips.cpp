#include "peg/space/dense/rim_strips.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <tuple>

namespace game::peg {
namespace {

bool lines_span_a_strip(const JumpTable& jumps) {
  Position holes = 0;
  for (const RowJump& jump : jumps.rim) holes |= jump.jump.holes();
  return jumps.rim_lines.size() == max_lines && std::popcount(holes) == 3 * max_lines;
}

}  // namespace

RimStrips::RimStrips(const Layout& layout, const JumpTable& jumps)
    : has_lines_(lines_span_a_strip(jumps)), classes_(position_classes) {
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    if (!layout.rim()[rim_class].is_possible) continue;
    for (std::size_t strip = 0; strip < strips_a_row; ++strip)
      order_strip(strip, rim_class, layout.rim(), jumps.rim_lines);
  }
}

void RimStrips::order_strip(std::size_t strip, PositionClass rim_class, const RimIndex& rim,
                            std::span<const RimLine> lines) {
  // Lane 0 has the most pegs, so it comes before every jump.
  const auto& pegs = rim[rim_class].pegs;
  const auto own_pegs = std::span(pegs).subspan(strip * strip_size, strip_size);
  const std::size_t first = &*std::ranges::max_element(own_pegs) - pegs.data();

  // What each bit of the lane number flips in the number of the row's bit.
  std::vector<RowBit> flips = {1, 2, 4, 8};
  std::vector<RowBit> jumps;
  if (has_lines_) {
    for (std::size_t i = 0; i < max_lines; ++i) {
      flips[i] = lines[i].shift;
      assert(flips[i] < strip_size);
      if (lines[i].masks[rim_class].contains(first ^ flips[i])) jumps.push_back(flips[i]);
    }
    // The jumps must come first. Sorting the rest makes for few shapes.
    std::ranges::sort(flips, {}, [&](RowBit flip) {
      return std::tuple(std::ranges::count(jumps, flip) == 0, pegs[first ^ flip], flip);
    });
  }
  Class& own = classes_[rim_class];
  own.kinds.with_lines[jumps.size()] |= bit(strip);

  Shape shape;
  const std::vector<RowBit> by_lane = linear_table(flips);
  for (std::size_t lane = 0; lane < strip_size; ++lane) {
    own.slot_of[first ^ by_lane[lane]] = strip * strip_size + lane;
    shape[lane] = pegs[first ^ by_lane[lane]];
  }
  own.kinds.shape[strip] = shapes_.index_of(shape);
}

}  // namespace game::peg
