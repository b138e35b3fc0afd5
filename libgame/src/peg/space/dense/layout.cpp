#include "peg/space/dense/layout.hpp"

#include <algorithm>
#include <bit>

namespace game::peg {
namespace {

// A linear function of the packed pattern of some holes, as two tables of half as many bits.
template <class Result>
class PatternMap {
 public:
  template <class OfHole>
  PatternMap(Position holes, OfHole of_hole) : split_(std::popcount(holes) / 2) {
    std::vector<Result> images;
    for (const int hole : SetBits(holes)) images.push_back(static_cast<Result>(of_hole(bit(hole))));
    low_ = linear_table(std::vector(images.begin(), images.begin() + split_));
    high_ = linear_table(std::vector(images.begin() + split_, images.end()));
  }

  Result operator()(std::size_t pattern) const {
    return low_[pattern & (low_.size() - 1)] ^ high_[pattern >> split_];
  }

 private:
  int split_;
  std::vector<Result> low_;
  std::vector<Result> high_;
};

std::vector<PatternMap<OuterPattern>> symmetry_maps(const Group& group, Position holes) {
  std::vector<PatternMap<OuterPattern>> maps;
  for (const Symmetry& symmetry : group) {
    maps.emplace_back(holes, [&](Position peg) { return extract_bits(symmetry(peg), holes); });
  }
  return maps;
}

std::size_t index_in(const Group& group, const Symmetry& symmetry) {
  return std::find(group.begin(), group.end(), symmetry) - group.begin();
}

class PartDescriber {
 public:
  PartDescriber(const Board& board, const Plan& plan, Position holes)
      : plan_(plan),
        pegs_(holes, [](Position peg) { return peg; }),
        class_(holes, [&](Position peg) { return position_class(board, peg); }),
        symmetries_(symmetry_maps(plan.symmetries, holes)) {}

  CorePart operator()(std::size_t pattern) const {
    CorePart part;
    part.pegs = pegs_(pattern);
    part.weight = plan_.weight(part.pegs);
    part.peg_count = std::popcount(part.pegs);
    part.position_class = class_(pattern);
    for (std::size_t g = 1; g < symmetries_.size(); ++g) {
      if (symmetries_[g](pattern) == pattern) part.kept_by |= 1 << g;
    }
    return part;
  }

 private:
  const Plan& plan_;
  PatternMap<Position> pegs_;
  PatternMap<PositionClass> class_;
  std::vector<PatternMap<OuterPattern>> symmetries_;
};

}  // namespace

Layout::Layout(const Problem& problem, const Plan& plan, MemoryBudget& budget)
    : board_(problem.board),
      plan_(plan),
      rim_(board_, plan),
      start_class_(position_class(board_, problem.start)) {
  for (PositionClass own = 0; own < position_classes; ++own) {
    while (!rim_[own ^ residue_[own]].is_possible) ++residue_[own];
  }
  for (std::size_t first = 0; first < plan.motions.size(); ++first) {
    for (std::size_t second = 0; second < plan.motions.size(); ++second) {
      products_[first][second] =
          index_in(plan.motions, compose(plan.motions[first], plan.motions[second]));
      if (products_[first][second] == 0) inverses_.push_back(second);
    }
    std::vector<OuterPattern>& moves = outer_moves_.emplace_back();
    for (const int hole : SetBits(plan.outer))
      moves.push_back(extract_bits(plan.motions[first](bit(hole)), plan.outer));
  }
  index_rows();
  index_row_sets();
  index_blocks(budget);
}

void Layout::index_rows() {
  const PartDescriber describe(board_, plan_, plan_.inner);
  const std::size_t patterns = bit(std::popcount(plan_.inner));
  groups_.resize((plan_.weight(plan_.inner) + 1) * position_classes);
  std::vector<std::uint16_t> row_of;
  for (std::size_t pattern = 0; pattern < patterns; ++pattern) {
    const CorePart& part = inner_.emplace_back(describe(pattern));
    std::vector<InnerPattern>& group = groups_[group_of(part.weight, part.position_class)];
    row_of.push_back(group.size());
    group.push_back(pattern);
    most_rows_ = std::max(most_rows_, group.size());
  }
  for (const auto& symmetry : symmetry_maps(plan_.motions, plan_.inner)) {
    std::vector<std::uint16_t>& rows = rows_after_.emplace_back(patterns);
    for (std::size_t pattern = 0; pattern < patterns; ++pattern) {
      rows[pattern] = row_of[symmetry(pattern)];
    }
  }
}

void Layout::index_row_sets() {
  first_words_ = {0};
  for (const auto& rows : groups_)
    first_words_.push_back(first_words_.back() + (rows.size() + 63) / 64);
  all_rows_.resize(first_words_.back());
  rows_with_peg_.resize(board_.hole_count(), all_rows_);
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    for (std::size_t i = 0; i < groups_[group].size(); ++i) {
      const std::size_t word = first_words_[group] + i / 64;
      const std::uint64_t row = std::uint64_t{1} << i % 64;
      all_rows_[word] |= row;
      for (const int hole : SetBits(inner_[groups_[group][i]].pegs))
        rows_with_peg_[hole][word] |= row;
    }
  }
}

RowSet Layout::rows_showing(Position holes, Position pegs) const {
  RowSet rows = all_rows_;
  for (const int hole : SetBits(holes & plan_.inner)) {
    const RowSet& with_peg = rows_with_peg_[hole];
    for (std::size_t i = 0; i < rows.size(); ++i)
      rows[i] &= has_bit(pegs, hole) ? with_peg[i] : ~with_peg[i];
  }
  return rows;
}

void Layout::index_blocks(MemoryBudget& budget) {
  const PartDescriber describe(board_, plan_, plan_.outer);
  const auto folded = symmetry_maps(plan_.folded, plan_.outer);
  std::vector<std::uint32_t> motions;
  for (const Symmetry& symmetry : plan_.folded)
    motions.push_back(index_in(plan_.motions, symmetry));
  const std::size_t patterns = bit(std::popcount(plan_.outer));
  lease_ = budget.lease(patterns * (sizeof(BlockImage) + 2 * sizeof(Block) / folded.size()));

  // Until the blocks are sorted, an image holds the least pattern in place of its block's number.
  images_.resize(patterns);
  for (OuterPattern pattern = 0; pattern < patterns; ++pattern) {
    BlockImage least{pattern, 0};
    std::uint8_t own_motions = 0;
    for (std::uint32_t g = 1; g < folded.size(); ++g) {
      const OuterPattern image = folded[g](pattern);
      if (image < least.block) least = {image, motions[g]};
      if (image == pattern) own_motions |= bit(motions[g]);
    }
    images_[pattern] = least;
    if (least.symmetry != 0) continue;
    const std::size_t unmoved = 1 + std::popcount(own_motions);
    const auto images_log2 = static_cast<std::uint8_t>(std::countr_zero(folded.size() / unmoved));
    blocks_.push_back({describe(pattern), pattern, images_log2, own_motions});
    blocks_.back().position_class ^= start_class_;
  }

  std::stable_sort(blocks_.begin(), blocks_.end(),
                   [](const Block& a, const Block& b) { return a.weight < b.weight; });
  for (std::uint32_t i = 0; i < blocks_.size(); ++i) images_[blocks_[i].pattern].block = i;
  for (BlockImage& image : images_) {
    if (image.symmetry != 0) image.block = images_[image.block].block;
  }
}

BlockImage Layout::image_of_moved(OuterPattern pattern, std::size_t motion) const {
  OuterPattern moved = 0;
  for (const int hole : SetBits(pattern)) moved |= outer_moves_[motion][hole];
  return {images_[moved].block, products_[motion][images_[moved].symmetry]};
}

RowOrbit Layout::orbit_of(const Block& block, InnerPattern row) const {
  const std::uint16_t own = rows_after_[0][row];
  RowOrbit orbit{own, 0, 0};
  unsigned unmoved = 1;
  for (const int motion : SetBits(block.own_motions)) {
    const std::uint16_t image = rows_after_[motion][row];
    if (image < orbit.first) orbit = {image, static_cast<std::uint8_t>(motion), 0};
    if (image == own) ++unmoved;
  }
  orbit.size_log2 = std::countr_zero((1 + std::popcount(block.own_motions)) / unmoved);
  return orbit;
}

std::pair<std::size_t, std::size_t> Layout::blocks_of(int weight) const {
  const auto first_from = [&](int least) -> std::size_t {
    const auto is_lighter = [&](const Block& block) { return block.weight < least; };
    return std::partition_point(blocks_.begin(), blocks_.end(), is_lighter) - blocks_.begin();
  };
  return {first_from(weight - inner_.back().weight), first_from(weight + 1)};
}

std::optional<Address> Layout::address_of(Position position) const {
  if (position_class(board_, position) != start_class_) return std::nullopt;
  const BlockImage image = images_[extract_bits(position, plan_.outer)];
  return Address{plan_.weight(position), image.block,
                 rows_after_[image.symmetry][extract_bits(position, plan_.inner)],
                 rim_.bit_of(plan_.motions[image.symmetry](position))};
}

}  // namespace game::peg
