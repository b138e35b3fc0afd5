#include "peg/space/dense/limb_tally.hpp"

#include <bit>
#include <utility>

namespace game::peg {

Plane& LimbTally::pile_for(Kind kind) {
  Pile*& pile = pile_of(kind);
  if (pile == nullptr) pile = &piles_.emplace_back(Pile{.kind = kind});
  if (pile->size == limbs_a_lane) sort_by_pegs(*pile);
  ++pile->size;
  return pile->sum;
}

void LimbTally::add_ended(Kind kind, StripRow counts, const Row& stuck) {
  const auto& rim_pegs = layout_.rim()[kind.rim_class].pegs;
  stuck.for_each([&](RowBit index) {
    ended_[kind.core_pegs + rim_pegs[index]] += times(counts[index], bit(kind.images_log2));
  });
}

void LimbTally::drain_into(LayerTally& total) {
  for (Pile& pile : piles_) {
    sort_by_pegs(pile);
    pile_of(pile.kind) = nullptr;
  }
  piles_.clear();
  for (int pegs = 0; pegs <= layout_.board().hole_count(); ++pegs) {
    Count sum;
    for (std::size_t limb = max_limbs; limb-- != 0;)
      sum = times(sum, bit(limb_bits)) + to_count(std::exchange(paths_[limb][pegs], 0));
    total.paths[pegs] += sum;
    total.games_ended[pegs] += std::exchange(ended_[pegs], {});
  }
}

void LimbTally::sort_by_pegs(Pile& pile) {
  const Kind kind = pile.kind;
  const Plan& plan = layout_.plan();
  const auto& rim_pegs = layout_.rim()[kind.rim_class].pegs;
  std::array<std::uint64_t, RimIndex::max_pegs + 1> sums{};
  for (std::size_t index = 0; index < bit(plan.rim.free_holes); ++index)
    sums[rim_pegs[index]] += pile.sum.lane(index);
  for (int pegs = 0; pegs <= std::popcount(plan.rim.holes); ++pegs)
    paths_[kind.limb][kind.core_pegs + pegs] += sums[pegs] << kind.images_log2;
  pile = {.kind = kind};
}

}  // namespace game::peg
