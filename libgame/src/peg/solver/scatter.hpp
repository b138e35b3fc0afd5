#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "game/peg_wide.hpp"
#include "peg/solver/metric.hpp"
#include "peg/wide_bits.hpp"

namespace game::peg {

/// How scattered pegs are: their squared distances from a focus, and the edges of their groups. The
/// focus is the centre of the finish, or the pegs' own centre if any finish will do. Only positions
/// with equally many pegs can be compared.
template <class Bits>
class Scatter {
 public:
  explicit Scatter(const wide::Problem& problem)
      : metric_(problem.board), pull_(problem.board.hole_count()) {
    const wide::Position focus = problem.finish.value_or(0);
    focus_pegs_ = static_cast<std::int64_t>(focus.count());
    for (const int hole : holes_in(problem.board.full())) {
      for (const int peg : holes_in(focus)) pull_[hole] += metric_.squared_distance(hole, peg);
    }
  }

  /// The measure of a position, in two sums that a jump changes by a little.
  struct Sums {
    std::int64_t squares = 0;  ///< From each peg to each of the focus, or over all pairs of pegs.
    std::int64_t edges = 0;
  };

  [[nodiscard]] Sums of(Bits position) const {
    Sums sums;
    Bits placed = 0;
    for (const int hole : BitsOf<Bits>(position)) flip(sums, placed, hole);
    return sums;
  }

  [[nodiscard]] Sums after(Sums sums, Bits position, Jump jump) const {
    for (const int hole : {jump.from, jump.over, jump.to}) flip(sums, position, hole);
    return sums;
  }

  /// The squares about a centre are those between pegs, divided by their number.
  [[nodiscard]] std::int64_t value(Sums sums, int pegs) const {
    return sums.squares + (focus_pegs_ != 0 ? focus_pegs_ : pegs) * edge_weight * sums.edges;
  }

 private:
  static constexpr int edge_weight = 2;

  void flip(Sums& sums, Bits& position, int hole) const {
    const auto around = static_cast<Bits>(metric_.neighbours(hole));
    std::int64_t squares = pull_[hole];
    if (focus_pegs_ == 0) {
      for (const int peg : BitsOf<Bits>(position)) squares += metric_.squared_distance(hole, peg);
    }
    const int sign = (position >> hole & 1) != 0 ? -1 : 1;
    sums.squares += sign * squares;
    sums.edges += sign * (std::popcount(around) - 2 * std::popcount(around & position));
    position ^= Bits{1} << hole;
  }

  Metric metric_;
  std::vector<std::int64_t> pull_;
  std::int64_t focus_pegs_ = 0;
};

}  // namespace game::peg
