#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "support/memory_budget.hpp"

namespace game::peg {

/// A position's count from each of several starts: see bundle.hpp.
struct alignas(32) Lanes {
  static constexpr std::size_t size = 4;
  using Vector [[gnu::vector_size(32)]] = std::uint64_t;

  std::uint64_t operator[](std::size_t lane) const { return counts[lane]; }
  void set(std::size_t lane, std::uint64_t count) { counts[lane] = count; }

  Lanes& operator+=(const Lanes& other) {
    counts += other.counts;
    return *this;
  }
  Lanes& operator-=(const Lanes& other) {
    counts -= other.counts;
    return *this;
  }
  Lanes operator&(const Lanes& other) const { return {counts & other.counts}; }
  Lanes operator<<(int bits) const { return {counts << bits}; }

  Vector counts;
};

/// How a stored position's lanes are read, when it stands for one of its images.
struct LaneOrder {
  std::uint8_t in_use = 0;
  std::array<std::uint8_t, Lanes::size> stored_as{};
};

/// A count has no room in its lane.
struct LaneOverflow : OverBudget {};

}  // namespace game::peg
