#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "support/bits.hpp"

namespace game::peg {

/// The number of a bit within a row.
using RowBit = std::uint16_t;

/// A set of positions that differ only on the rim.
struct alignas(64) Row {
  static constexpr std::size_t bits = 512;
  std::array<std::uint64_t, bits / 64> words{};

  [[nodiscard]] bool contains(std::size_t index) const {
    return (words[index / 64] >> index % 64 & 1) != 0;
  }
  void insert(std::size_t index) { words[index / 64] |= std::uint64_t{1} << index % 64; }

  friend bool operator==(const Row&, const Row&) = default;

  friend Row operator&(const Row& left, const Row& right) {
    Row both;
    for (std::size_t i = 0; i < both.words.size(); ++i)
      both.words[i] = left.words[i] & right.words[i];
    return both;
  }

  Row& operator|=(const Row& other) {
    for (std::size_t i = 0; i < words.size(); ++i) words[i] |= other.words[i];
    return *this;
  }

  [[nodiscard]] Row without(const Row& other) const {
    Row rest = *this;
    for (std::size_t i = 0; i < words.size(); ++i) rest.words[i] &= ~other.words[i];
    return rest;
  }

  /// A bit for each part of so many bits, which is set if the part has any.
  template <int size>
  [[nodiscard]] std::uint64_t parts_in_use() const {
    constexpr int parts = 64 / size;
    constexpr std::uint64_t low = ~std::uint64_t{0} / (bit(size) - 1) * (bit(size - 1) - 1);
    constexpr std::uint64_t gather = (bit(64 - parts) - 1) / (bit(size - 1) - 1);
    std::uint64_t in_use = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      // The top bit of each part tells whether it has any, and the product gathers those.
      const std::uint64_t tops = (words[i] | ((words[i] & low) + low)) & ~low;
      in_use |= tops * gather >> (64 - parts) << parts * i;
    }
    return in_use;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (const int index : SetBits(words[i])) visit(static_cast<RowBit>(64 * i + index));
    }
  }
};

/// A linear map of bit numbers, as a table. Bit i of the result depends only on bits i and up.
using RowMap = std::array<RowBit, Row::bits>;

}  // namespace game::peg
