#pragma once

// Counts move between vectors by picks, which name a lane of the source for each lane of the
// target, or none. So one vector is both the permutation and the mask.

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "peg/space/dense/path_sums.hpp"

namespace game::peg {

/// Picks from the bytes of a stored strip, into lanes of 16 bits. A byte of 0x80 takes nothing.
struct alignas(32) StripPicks {
  static constexpr std::uint16_t none = 0x8080;

  StripPicks() { lanes.fill(none); }
  void take(std::size_t lane, std::size_t source) { lanes[lane] = 0x8000 | source; }
  friend bool operator==(const StripPicks&, const StripPicks&) = default;

  std::array<std::uint16_t, strip_size> lanes;
};

/// Takes some counts of a stored strip to the sums of another.
struct StripMove {
  StripMove() = default;
  StripMove(std::size_t strip, std::size_t picks_index)
      : words(strip * sizeof(StripSums) / sizeof(std::uint64_t)), picks(picks_index) {
    assert(picks == picks_index);
  }

  /// The sums that are as far into its strip as `first` is into strip 0.
  [[nodiscard]] ByteSums* target(ByteSums* first) const {
    return reinterpret_cast<ByteSums*>(reinterpret_cast<std::uint64_t*>(first) + words);
  }

  std::uint16_t words = 0;  ///< An address can be scaled by a word for free.
  std::uint16_t picks = 0;
};

/// Few items differ, so each is kept once, and they stay in the cache.
template <class Item>
class Pool {
 public:
  std::size_t index_of(const Item& item) {
    const auto [place, is_new] = indices_.try_emplace(item, all_.size());
    if (is_new) all_.push_back(item);
    return place->second;
  }

  [[nodiscard]] std::span<const Item> all() const { return all_; }

 private:
  struct Hash {
    std::size_t operator()(const Item& item) const noexcept {
      return std::hash<std::string_view>()({reinterpret_cast<const char*>(&item), sizeof item});
    }
  };

  std::vector<Item> all_;
  std::unordered_map<Item, std::size_t, Hash> indices_;
};

}  // namespace game::peg
