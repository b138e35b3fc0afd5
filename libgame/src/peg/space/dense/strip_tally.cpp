#include "peg/space/dense/strip_tally.hpp"

#include <utility>

namespace game::peg {

void StripTally::sort_by_pegs(Kind kind, std::size_t shape) {
  StripPile& pile = piles_[kind.images_log2][kind.core_pegs][shape];
  if (std::exchange(pile.size, 0) == 0) return;
  for (std::size_t byte = 0; byte < max_width; ++byte) {
    if (pile.sums[byte] == ByteSums{}) continue;
    const ByteSums sums = std::exchange(pile.sums[byte], {});
    for (std::size_t lane = 0; lane < strip_size; ++lane)
      paths_[kind.core_pegs + shapes_[shape][lane]][byte] += sums.lanes[lane] << kind.images_log2;
  }
}

void StripTally::add_ended(Kind kind, int rim_pegs, Count paths) {
  ended_[kind.core_pegs + rim_pegs] += times(paths, bit(kind.images_log2));
}

LayerTally StripTally::drain() {
  for (std::size_t images_log2 = 0; images_log2 < piles_.size(); ++images_log2) {
    for (std::size_t pegs = 0; pegs < paths_.size(); ++pegs) {
      const Kind kind{images_log2, pegs};
      std::vector<StripPile>& piles = piles_[images_log2][pegs];
      for (std::size_t shape = 0; shape < piles.size(); ++shape) sort_by_pegs(kind, shape);
      piles = std::vector<StripPile>();
    }
  }
  LayerTally tally{.games_ended = std::exchange(ended_, {})};
  for (std::size_t pegs = 0; pegs < paths_.size(); ++pegs) {
    const ByByte sums = std::exchange(paths_[pegs], {});
    if (sums == ByByte{}) continue;
    for (std::size_t byte = max_width; byte-- != 0;)
      tally.paths[pegs] = times(tally.paths[pegs], 256) + sums[byte];
  }
  return tally;
}

}  // namespace game::peg
