#include "peg/space/dense/limb_tally.hpp"

#include <bit>

namespace game::peg {

Count append_limb(Count number, Count limb) { return times(number, bit(limb_bits)) + limb; }

void LimbTally::add_row(Kind kind, const PathKernel::Planes& counts) {
  for (; kind.limb < max_limbs; ++kind.limb) {
    if (counts[kind.limb].held == 0) continue;
    Pile*& pile = pile_of(kind);
    if (pile == nullptr) pile = &piles_.emplace_back(Pile{.kind = kind});
    kernel_.add(counts[kind.limb], pile->sum);
    if (++pile->size == limbs_a_lane) sort_by_pegs(*pile);
  }
}

void LimbTally::add_ended(Kind kind, const PathKernel::Planes& counts, const Row& stuck) {
  const auto& rim_pegs = context_.layout.rim()[kind.rim_class].pegs;
  stuck.for_each([&](RowBit index) {
    for (std::size_t limb = 0; limb < max_limbs; ++limb) {
      ended_[limb][kind.core_pegs + rim_pegs[index]] += Wide{counts[limb][index]}
                                                        << kind.images_log2;
    }
  });
}

void LimbTally::drain_into(LayerTally& total) {
  for (Pile& pile : piles_) {
    sort_by_pegs(pile);
    pile_of(pile.kind) = nullptr;
  }
  piles_.clear();
  const auto drain = [&](ByLimb& sums, LayerTally::ByPegs<Count>& into) {
    for (int pegs = 0; pegs <= context_.problem.board.hole_count(); ++pegs) {
      Count sum;
      for (std::size_t limb = max_limbs; limb-- != 0;)
        sum = append_limb(sum, to_count(std::exchange(sums[limb][pegs], 0)));
      into[pegs] += sum;
    }
  };
  drain(paths_, total.paths);
  drain(ended_, total.games_ended);
}

void LimbTally::sort_by_pegs(Pile& pile) {
  const Kind kind = pile.kind;
  const Plan& plan = context_.layout.plan();
  const auto& rim_pegs = context_.layout.rim()[kind.rim_class].pegs;
  std::array<std::uint64_t, RimIndex::max_pegs + 1> sums{};
  for (std::size_t index = 0; index < bit(plan.rim.free_holes); ++index)
    sums[rim_pegs[index]] += pile.sum[index / Octet::size].lanes[index % Octet::size];
  for (int pegs = 0; pegs <= std::popcount(plan.rim.holes); ++pegs)
    paths_[kind.limb][kind.core_pegs + pegs] += sums[pegs] << kind.images_log2;
  pile = {.kind = kind};
}

}  // namespace game::peg
