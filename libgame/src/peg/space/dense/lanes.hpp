#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "peg/space/measures.hpp"
#include "support/memory_budget.hpp"

namespace game::peg {

/// Several counts of one position, which are added as one vector.
template <class Words>
struct alignas(sizeof(Words)) LanesOf {
  static constexpr std::size_t size = sizeof(Words) / sizeof(std::uint64_t);
  using Vector = Words;

  std::uint64_t operator[](std::size_t lane) const { return counts[lane]; }
  void set(std::size_t lane, std::uint64_t value) { counts[lane] = value; }

  LanesOf& operator+=(const LanesOf& other) {
    counts += other.counts;
    return *this;
  }
  LanesOf& operator-=(const LanesOf& other) {
    counts -= other.counts;
    return *this;
  }
  LanesOf operator&(const LanesOf& other) const { return {counts & other.counts}; }
  LanesOf operator<<(int bits) const { return {counts << bits}; }

  Vector counts;
};

using FourWords [[gnu::vector_size(32)]] = std::uint64_t;
using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;

/// One for each of several starts: see bundle.hpp.
using Lanes = LanesOf<FourWords>;
/// One for each of two sets of starts, which the symmetries keep: see orbit_census.hpp.
using LanePair = LanesOf<TwoWords>;

template <class Value>
concept HasLanes = std::is_same_v<Value, Lanes> || std::is_same_v<Value, LanePair>;

/// A measure that counts jump sequences in each lane, but for its seeds.
template <HasLanes Counts>
struct LaneSums {
  using Value = Counts;

  static void add(Value& sum, const Value& value, Hop /*hop*/) { sum += value; }
  static Value settle(const Value& value, Position /*position*/) { return value; }
};

/// How a stored position's lanes are read, when it stands for one of its images.
struct LaneOrder {
  std::uint8_t in_use = 0;
  std::array<std::uint8_t, Lanes::size> stored_as{};
};

/// A count has no room in its lane.
struct LaneOverflow : OverBudget {};

}  // namespace game::peg
