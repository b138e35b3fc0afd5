#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "peg/space/dense/row.hpp"

namespace game::peg {

/// A unit of a set of positions. Only the rows that hold some are stored.
///
///     | index of rows 0 to 63 | of rows 64 to 127 | ... | padding | stored rows |
class RowChunk {
 public:
  struct Index {
    std::uint64_t held;    ///< A bit for each row that is stored.
    std::uint64_t before;  ///< The rows stored before these.

    [[nodiscard]] std::size_t slot(int row) const {
      return before + std::popcount(held & (bit(row) - 1));
    }
  };

  RowChunk() = default;
  RowChunk(const std::byte* chunk, std::size_t rows)
      : index_(reinterpret_cast<const Index*>(chunk)), stored_(chunk + header_bytes(rows)) {}

  static std::size_t words(std::size_t rows) { return (rows + 63) / 64; }
  static std::size_t header_bytes(std::size_t rows) {
    return round_up(words(rows) * sizeof(Index), sizeof(Row));
  }

  [[nodiscard]] const Index& index(std::size_t word) const { return index_[word]; }
  [[nodiscard]] const std::byte* stored() const { return stored_; }

  [[nodiscard]] bool has(std::size_t row) const {
    return has_bit(index_[row / 64].held, static_cast<int>(row % 64));
  }

  /// For a row that it has. A whole `Row` can be read here, but past `row_bytes` it is another's.
  [[nodiscard]] const std::byte* at(std::size_t row, std::size_t row_bytes) const {
    return stored_ + index_[row / 64].slot(static_cast<int>(row % 64)) * row_bytes;
  }

  [[nodiscard]] Row copy(std::size_t row, std::size_t row_bytes, const Row& used) const {
    Row bits;
    if (!has(row)) return bits;
    // Word by word: a copy of the whole is made in narrow pieces, which stall the wide AND.
    const std::byte* stored = at(row, row_bytes);
    for (std::size_t i = 0; i < bits.words.size(); ++i) {
      std::uint64_t word;
      std::memcpy(&word, stored + i * sizeof word, sizeof word);
      bits.words[i] = word & used.words[i];
    }
    return bits;
  }

  /// Calls `visit(row)` for each that it has of its `rows`, in order.
  template <class Visit>
  void for_each(std::size_t rows, Visit visit) const {
    for (std::size_t word = 0; word < words(rows); ++word) {
      for (const int row : SetBits(index_[word].held)) visit(64 * word + row);
    }
  }

 private:
  const Index* index_;
  const std::byte* stored_;
};

}  // namespace game::peg
