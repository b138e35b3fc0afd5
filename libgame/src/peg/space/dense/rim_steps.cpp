#include "peg/space/dense/rim_steps.hpp"

#include <algorithm>

namespace game::peg {
namespace {

// Calls `visit(from, to, hop)`, with the places of the two bits in a table by class and bit.
template <class Visit>
void for_each_step(const Layout& layout, const JumpTable& jumps, Visit visit) {
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    if (!layout.rim()[rim_class].is_possible) continue;
    for (const RowJump& jump : jumps.rim) {
      const Hop hop{static_cast<std::uint8_t>(jump.jump.from),
                    static_cast<std::uint8_t>(jump.jump.to)};
      jumps.masks[jump.condition][rim_class].for_each([&](RowBit target) {
        const std::size_t to = rim_class * Row::bits + target;
        visit(to ^ jump.shift[0], to, hop);
      });
    }
  }
}

}  // namespace

RimSteps::RimSteps(const Layout& layout, const JumpTable& jumps)
    : heights_(position_classes * Row::bits) {
  std::vector<std::uint8_t> lengths(heights_.size());
  for_each_step(layout, jumps, [&](std::size_t from, std::size_t /*to*/, Hop /*hop*/) {
    per_bit_ = std::max<std::size_t>(per_bit_, round_up(++lengths[from], batch));
  });
  targets_.resize(lengths.size() * per_bit_);
  hops_.resize(targets_.size());
  for (std::size_t i = 0; i < targets_.size(); ++i) targets_[i] = Row::bits + i % Row::bits;
  for_each_step(layout, jumps, [&](std::size_t from, std::size_t to, Hop hop) {
    const std::size_t place = from * per_bit_ + --lengths[from];
    targets_[place] = to % Row::bits;
    hops_[place] = hop;
  });
  int most_height = 0;
  for (int height = 0; height == most_height; ++height) {
    for_each_step(layout, jumps, [&](std::size_t from, std::size_t to, Hop /*hop*/) {
      if (heights_[to] < height) return;
      most_height = height + 1;
      heights_[from] = most_height;
    });
  }
  tiers_.resize(most_height / tier_size + 1);
  for (std::size_t i = 0; i < heights_.size(); ++i) {
    if (targets_[i * per_bit_ + few] < Row::bits)
      low_height_ = std::min(low_height_, heights_[i] - 1);
    tiers_[heights_[i] / tier_size][i / Row::bits].insert(i % Row::bits);
    heights_[i] %= tier_size;
  }
}

}  // namespace game::peg
