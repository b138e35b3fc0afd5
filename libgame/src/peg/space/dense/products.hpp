#pragma once

// How each kind of count is multiplied across the middle: see crossings.hpp.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "peg/space/dense/value_pulls.hpp"

namespace game::peg {

/// By goal, or by pair of lanes.
using ProductSums = std::array<Wide, LayerTally().crossings.size()>;

/// The products of one row. Those of narrow values are below 2^105, so their sum cannot wrap.
template <class Cell>
struct Products {
  void add(const Cells<Cell>& before, std::size_t cell, const Cell& onward) {
    if constexpr (std::is_same_v<Cell, std::uint64_t>) {
      sum += Wide{before[cell]} * (onward & (Cell{cell} / Row::bits - 1));  // 0 in the unused half.
    } else if (cell < Row::bits) {
      Wide product = 0;
      if (__builtin_mul_overflow(before[cell], onward, &product)) throw_count_overflow();
      add_checked(sum, product);
    }
  }
  void add_to(ProductSums& sums, std::size_t goal) const { add_checked(sums[goal], sum); }

  Wide sum = 0;
};

template <>
struct Products<Lanes> {
  void add(const Cells<Lanes>& before, std::size_t cell, const Lanes& onward) {
    if (cell >= Row::bits) return;
    for (std::size_t from = 0; from < Lanes::size; ++from) {
      for (std::size_t to = 0; to < Lanes::size; ++to)
        add_checked(by_pair[from * Lanes::size + to], Wide{before[cell][from]} * onward[to]);
    }
  }
  void add_to(ProductSums& sums, std::size_t /*goal*/) const {
    for (std::size_t pair = 0; pair < sums.size(); ++pair) add_checked(sums[pair], by_pair[pair]);
  }

  ProductSums by_pair{};
};

/// A jump that was counted for its mirror too has the lanes of that one swapped.
template <>
struct Products<LanePair> {
  void add(const Cells<LanePair>& before, std::size_t cell, const LanePair& onward) {
    if (cell >= Row::bits) return;
    add_checked(sum, Wide{before[cell][0]} * onward[1] + Wide{before[cell][1]} * onward[0]);
  }
  void add_to(ProductSums& sums, std::size_t goal) const { add_checked(sums[goal], sum); }

  Wide sum = 0;
};

/// The same for chances. A sum of doubles would depend on its order, and so on the threads. So that
/// of a row is added as a whole number, with no rounding, to the sum for its order of magnitude.
template <>
struct Products<ChancePair> {
  /// The unit of one of the sums, as a power of 2. What is added to it has 53 to 93 bits.
  static int exponent_of(std::size_t magnitude) {
    return -92 - bits_a_magnitude * static_cast<int>(magnitude);
  }

  void add(const Cells<ChancePair>& before, std::size_t cell, const ChancePair& onward) {
    if (cell < Row::bits) sum += before[cell] * ChancePair{onward[1], onward[0]};
  }
  void add_to(ProductSums& sums, std::size_t /*goal*/) const {
    const double chance = (sum[0] + sum[1]) / 2;
    if (chance == 0) return;
    const std::size_t magnitude = -std::ilogb(chance) / bits_a_magnitude;
    add_checked(sums.at(magnitude), static_cast<Wide>(std::ldexp(chance, -exponent_of(magnitude))));
  }

  // No game has 64 jumps, with 512 to choose from. So a chance has a magnitude among the sums.
  static constexpr int bits_a_magnitude = 40;
  static_assert(64 * 9 < bits_a_magnitude * ProductSums().size());

  ChancePair sum{};
};

}  // namespace game::peg
