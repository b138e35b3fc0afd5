#pragma once

// Counts move between vectors by picks, which name a lane of the source for each lane of the
// target, or none. So one vector is both the permutation and the mask.

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "peg/space/dense/path_sums.hpp"

namespace game::peg {

/// Picks from the bytes of a stored strip, into lanes of 16 bits. A byte of 0x80 takes nothing.
struct alignas(32) StripPicks {
  static constexpr std::uint16_t none = 0x8080;

  StripPicks() { lanes.fill(none); }
  void take(std::size_t lane, std::size_t source) { lanes[lane] = 0x8000 | source; }
  friend auto operator<=>(const StripPicks&, const StripPicks&) = default;

  std::array<std::uint16_t, strip_size> lanes;
};

/// In an `Octet` of picks, this takes the lane that has bit `index` of a row, and 0 takes nothing.
constexpr std::uint32_t pick_of(std::size_t index) { return Octet::size + index % Octet::size; }

/// The place of an item in an array. It counts words, which an address can be scaled by for free.
template <class Item, class Number = std::uint16_t>
struct WordPlace {
  static constexpr std::size_t words_an_item = sizeof(Item) / sizeof(std::uint64_t);

  static WordPlace of(std::size_t index) { return {static_cast<Number>(index * words_an_item)}; }

  [[nodiscard]] Item& in(Item* items) const {
    return *reinterpret_cast<Item*>(reinterpret_cast<std::uint64_t*>(items) + words);
  }
  [[nodiscard]] const Item& in(const Item* items) const {
    return *reinterpret_cast<const Item*>(reinterpret_cast<const std::uint64_t*>(items) + words);
  }

  Number words;
};

/// Few picks differ, so each is kept once, and they stay in the cache.
template <class Picks>
class PickPool {
 public:
  /// Number 0 picks nothing.
  PickPool() { index_of({}); }

  std::size_t index_of(const Picks& picks) {
    const auto [place, is_new] = indices_.try_emplace(picks, all_.size());
    if (is_new) all_.push_back(picks);
    return place->second;
  }

  [[nodiscard]] std::span<const Picks> all() const { return all_; }

 private:
  std::vector<Picks> all_;
  std::map<Picks, std::size_t> indices_;
};

}  // namespace game::peg
