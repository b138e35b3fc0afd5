#include "peg/space/dense/rim_index.hpp"

#include <algorithm>
#include <bit>

namespace game::peg {
namespace {

// A basis in which every symmetry maps each vector to itself plus earlier ones. A group whose order
// is a power of 2 always leaves one more vector to choose.
std::vector<Position> triangular_basis(const std::vector<Position>& space, const Group& group,
                                       Position holes) {
  std::vector<Position> basis;
  std::vector<bool> spanned(bit(std::popcount(holes)));
  spanned[0] = true;
  const auto is_spanned = [&](Position pattern) -> bool {
    return spanned[extract_bits(pattern, holes)];
  };
  while (bit(static_cast<int>(basis.size())) < space.size()) {
    const Position next = *std::find_if(space.begin(), space.end(), [&](Position pattern) {
      return !is_spanned(pattern) && std::all_of(group.begin(), group.end(), [&](const auto& g) {
        return is_spanned(g(pattern) ^ pattern);
      });
    });
    for (const Position old : linear_table(basis)) spanned[extract_bits(old ^ next, holes)] = true;
    basis.push_back(next);
  }
  return basis;
}

// The order in which to try patterns for the basis. First come those that jumps along the rim add
// up to: the bits that these join are often reachable together, and so fill a strip.
// rim_strips.hpp relies on this order.
std::vector<Position> in_order_of_choice(std::vector<Position> space, const Board& board,
                                         Position holes) {
  std::vector<Position> lines;
  std::vector<Position> sums = {0};
  for (const Jump& jump : board.jumps()) {
    if ((jump.holes() & ~holes) != 0 || std::count(sums.begin(), sums.end(), jump.holes()) != 0)
      continue;
    lines.push_back(jump.holes());
    sums = linear_table(lines);
  }
  std::sort(sums.begin(), sums.end());
  std::stable_partition(space.begin(), space.end(), [&](Position pattern) {
    return std::binary_search(sums.begin(), sums.end(), pattern);
  });
  return space;
}

}  // namespace

RimIndex::RimIndex(const Board& board, const Plan& plan)
    : holes_(plan.rim.holes),
      bit_of_(bit(std::popcount(holes_))),
      classes_(position_classes),
      span_has_peg_(board.hole_count()) {
  // A hole either brings new classes within reach, or makes a pattern of class 0 with earlier ones.
  std::vector<Position> bases = {0};
  std::vector<Position> neutral;
  classes_[0].is_possible = true;
  for (const int hole : SetBits(holes_)) {
    const Class& own = classes_[position_class(board, bit(hole))];
    if (own.is_possible) {
      neutral.push_back(own.base ^ bit(hole));
      continue;
    }
    for (const Position old : std::vector(bases)) {
      bases.push_back(old | bit(hole));
      classes_[position_class(board, bases.back())] = {true, bases.back()};
    }
  }

  const std::vector<Position> basis = triangular_basis(
      in_order_of_choice(linear_table(neutral), board, holes_), plan.motions, holes_);
  span_ = linear_table(basis);
  for (Position& base : bases) base = extract_bits(base, holes_);
  for (std::size_t index = 0; index < span_.size(); ++index) {
    used_.insert(index);
    const Position packed = extract_bits(span_[index], holes_);
    for (const Position base : bases) bit_of_[base ^ packed] = static_cast<RowBit>(index);
    for (const int hole : SetBits(span_[index])) span_has_peg_[hole].insert(index);
  }

  for (const Symmetry& symmetry : plan.motions) {
    std::vector<RowBit> images(max_free_holes);
    for (std::size_t i = 0; i < max_free_holes; ++i) {
      images[i] = i < basis.size() ? bit_of(symmetry(basis[i])) : 1 << i;
    }
    std::copy_n(linear_table(images).begin(), Row::bits, maps_.emplace_back().begin());
  }

  std::vector<std::vector<Position>> moved_holes;
  for (const Symmetry& symmetry : plan.symmetries) {
    std::vector<Position> moved = basis;
    for (Position& pattern : moved) pattern ^= symmetry(pattern);
    moved_holes.push_back(linear_table(moved));
  }
  for (Class& rim_class : classes_) {
    if (rim_class.is_possible) describe(rim_class, plan, moved_holes);
  }
}

void RimIndex::describe(Class& rim_class, const Plan& plan,
                        const std::vector<std::vector<Position>>& moved_holes) const {
  const Position base = rim_class.base;
  for (const Symmetry& symmetry : plan.motions) rim_class.shift.push_back(bit_of(symmetry(base)));
  for (std::size_t index = 0; index < span_.size(); ++index) {
    rim_class.pegs[index] = std::popcount(base ^ span_[index]);
    rim_class.with_pegs[rim_class.pegs[index]].insert(index);
  }
  rim_class.unmoved.resize(plan.symmetries.size());
  for (std::size_t g = 0; g < plan.symmetries.size(); ++g) {
    const Position moved_base = plan.symmetries[g](base) ^ base;
    for (std::size_t index = 0; index < span_.size(); ++index) {
      if (moved_holes[g][index] == moved_base) rim_class.unmoved[g].insert(index);
    }
  }
}

RowBit RimIndex::bit_of(Position position) const { return bit_of_[extract_bits(position, holes_)]; }

Row RimIndex::showing(PositionClass rim_class, Position holes, Position pegs) const {
  Row row = used_;
  for (const int hole : SetBits(holes & holes_)) {
    const bool differs_from_base = has_bit(pegs ^ classes_[rim_class].base, hole);
    row = differs_from_base ? row & span_has_peg_[hole] : row.without(span_has_peg_[hole]);
  }
  return row;
}

}  // namespace game::peg
