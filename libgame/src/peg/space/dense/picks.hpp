#pragma once

// Counts move between octets by picks: an octet with a number for each lane of the target, which is
// `pick_of(lane)` to take that lane of the source, or 0 to take nothing. So one vector is both the
// permutation and the mask.

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "peg/space/dense/limb_chunk.hpp"

namespace game::peg {

/// For the lane that has bit `index` of a row.
constexpr std::uint32_t pick_of(std::size_t index) { return Octet::size + index % Octet::size; }

/// The place of an item in an array. It counts words, which an address can be scaled by for free.
template <class Item, class Number = std::uint16_t>
struct WordPlace {
  static constexpr std::size_t words_an_item = sizeof(Item) / sizeof(std::uint64_t);

  static WordPlace of(std::size_t index) { return {static_cast<Number>(index * words_an_item)}; }

  /// The other of a pair that begins at an even index.
  [[nodiscard]] WordPlace<Item, std::size_t> twin() const {
    return {std::size_t{words} ^ words_an_item};
  }

  [[nodiscard]] Item& in(Item* items) const {
    return *reinterpret_cast<Item*>(reinterpret_cast<std::uint64_t*>(items) + words);
  }
  [[nodiscard]] const Item& in(const Item* items) const {
    return *reinterpret_cast<const Item*>(reinterpret_cast<const std::uint64_t*>(items) + words);
  }

  Number words;
};

/// Octets or strips of picks. Few differ, so each is kept once, and they stay in the cache.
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
