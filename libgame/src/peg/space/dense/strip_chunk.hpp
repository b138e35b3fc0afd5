#pragma once

// Counts in the form that vector instructions move best. A row is cut into strips of 16 positions,
// and only those with a count are stored. Their lowest bytes come first, then their second bytes,
// and so on, as far as the row's largest count needs. So one shuffle of 16 bytes takes a strip
// through any jump and symmetry, and small counts pay little for large ones.
//
//     strips of the row     | #### | #### |      | #### | ...      held = 0...1011
//
//     stored                | 0 | 1 | 3 | 0 | 1 | 3 |              width = 2
//                              byte 0      byte 1

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>

#include "peg/space/dense/row.hpp"
#include "support/wide.hpp"

namespace game::peg {

constexpr std::size_t strip_size = 16;
constexpr std::size_t strips_a_row = Row::bits / strip_size;
/// The most bytes of a count.
constexpr std::size_t max_width = sizeof(Wide);

/// A bit for each strip of a row.
using StripSet = std::uint32_t;

inline std::uint16_t lanes_of(const Row& bits, std::size_t strip) {
  return static_cast<std::uint16_t>(bits.words[strip / 4] >> strip % 4 * strip_size);
}

inline StripSet strips_of(const Row& bits) {
  return static_cast<StripSet>(bits.parts_in_use<strip_size>());
}

/// The counts of one row.
struct StripRow {
  const std::byte* bytes = nullptr;
  StripSet held = 0;
  std::uint32_t width = 0;

  /// From one byte of a count to the next.
  [[nodiscard]] std::size_t stride() const { return std::popcount(held) * strip_size; }
  [[nodiscard]] std::size_t size() const { return stride() * width; }

  /// For a strip that is held.
  [[nodiscard]] std::size_t offset_of(int strip) const {
    return std::popcount(held & (bit(strip) - 1)) * strip_size;
  }

  /// See `RimStrips::Class::slot_of`.
  Count operator[](RowBit slot) const {
    Wide count = 0;
    const int strip = slot / strip_size;
    const std::size_t lane = offset_of(strip) + slot % strip_size;
    for (std::size_t i = has_bit(held, strip) ? width : 0; i-- != 0;)
      count = count << 8 | std::to_integer<std::uint8_t>(bytes[i * stride() + lane]);
    return to_count(count);
  }
};

/// A unit of counts. A row that a motion takes to an earlier one shares the strips of that.
///
///     | place of row 0 | of row 1 | ... | padding | strips | a spare byte |
class StripChunk {
 public:
  struct Place {
    std::uint32_t offset : 24 = 0;  ///< From the chunk, in strips of one byte.
    std::uint32_t motion : 3 = 0;
    std::uint32_t width : 5 = 0;
    StripSet held = 0;
  };

  StripChunk() = default;
  StripChunk(const std::byte* chunk, std::size_t /*rows*/) : chunk_(chunk) {}

  static std::size_t header_bytes(std::size_t rows) {
    return round_up(rows * sizeof(Place), strip_size);
  }

  [[gnu::always_inline]] void prefetch_places(std::size_t rows) const {
    for (std::size_t line = 64; line < header_bytes(rows); line += 64)
      __builtin_prefetch(chunk_ + line);
  }

  StripRow operator[](std::size_t row) const {
    const Place place = place_of(row);
    return {chunk_ + place.offset * strip_size, place.held, place.width};
  }
  /// It takes a position of the row to that whose count is stored.
  [[nodiscard]] std::size_t motion(std::size_t row) const { return place_of(row).motion; }

 private:
  [[nodiscard]] Place place_of(std::size_t row) const {
    Place place;
    std::memcpy(&place, chunk_ + row * sizeof place, sizeof place);
    return place;
  }

  const std::byte* chunk_;
};

/// Builds one `StripChunk` after another, in the same memory.
class StripChunkWriter {
  using Place = StripChunk::Place;

 public:
  // Left uninitialised, the room for a full unit costs only the pages that are used.
  explicit StripChunkWriter(std::size_t most_rows)
      : bytes_(std::make_unique_for_overwrite<std::byte[]>(
            StripChunk::header_bytes(most_rows) + most_rows * Row::bits * max_width + 1)) {}

  /// A row that is never added is empty.
  void begin(std::size_t rows) {
    size_ = StripChunk::header_bytes(rows);
    std::memset(bytes_.get(), 0, size_);
  }

  /// Where to write the next row.
  [[nodiscard]] std::byte* room() const { return &bytes_[size_]; }

  /// Keeps the strips that were written there.
  void add(std::size_t row, StripRow counts) {
    places()[row] = {static_cast<std::uint32_t>(size_ / strip_size), 0, counts.width, counts.held};
    size_ += counts.size();
  }

  /// For a row that `motion` takes to the `earlier` one.
  void share(std::size_t row, std::size_t earlier, std::uint32_t motion) {
    places()[row] = places()[earlier];
    places()[row].motion = motion;
  }

  /// The spare byte lets a kernel read two at a time.
  std::span<const std::byte> finish() {
    bytes_[size_] = {};
    return {bytes_.get(), size_ + 1};
  }

 private:
  [[nodiscard]] Place* places() const { return reinterpret_cast<Place*>(bytes_.get()); }

  std::unique_ptr<std::byte[]> bytes_;
  std::size_t size_ = 0;
};

}  // namespace game::peg
