#pragma once

// Counts in the form that vector instructions add. A count is cut into limbs, each in a lane of 32
// bits with room above it for carries. One limb of a whole row is a plane, of which only the
// strips of 16 lanes that are not all 0 are stored, with as few bytes for a lane as the plane
// needs. So small counts pay little for large ones, which matters: memory delivers them slowly.
//
//           strip    0      1      2      3            31
//     limb 0      | #### | #### |      | #### | ... |      |      held = 0...1011
//     limb 1      |      | #### |      |      | ... |      |      held = 0...0010

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "peg/space/dense/row.hpp"

namespace game::peg {

constexpr std::size_t limb_bytes = 3;
constexpr int limb_bits = 8 * limb_bytes;
/// Enough for any `Count`.
constexpr std::size_t max_limbs = 6;
/// A lane can take the sum of so many limbs, and a carry.
constexpr int limbs_a_lane = (1 << (32 - limb_bits)) - 1;

/// The lanes of one vector.
struct alignas(32) Octet {
  static constexpr std::size_t size = 8;
  std::array<std::uint32_t, size> lanes;

  friend auto operator<=>(const Octet&, const Octet&) = default;
};

struct alignas(64) Strip {
  static constexpr std::size_t size = 2 * Octet::size;
  std::array<Octet, 2> halves;

  std::uint32_t& operator[](std::size_t lane) {
    return halves[lane / Octet::size].lanes[lane % Octet::size];
  }
  std::uint32_t operator[](std::size_t lane) const {
    return halves[lane / Octet::size].lanes[lane % Octet::size];
  }
  friend auto operator<=>(const Strip&, const Strip&) = default;
};

constexpr std::size_t strips_a_row = Row::bits / Strip::size;

/// A lane for each bit of a row.
struct alignas(64) Plane : std::array<Octet, 2 * strips_a_row> {};

/// The strips of a plane that are not all 0. A whole `Octet` can be read at any of their bytes.
struct StoredPlane {
  const std::byte* strips = nullptr;
  std::uint32_t held = 0;   ///< A bit for each.
  std::uint32_t width = 1;  ///< The bytes of a lane.

  [[nodiscard]] std::size_t octet_bytes() const { return Octet::size * width; }
  [[nodiscard]] std::size_t bytes() const { return std::popcount(held) * Strip::size * width; }

  std::uint32_t operator[](RowBit index) const {
    const int strip = index / Strip::size;
    if (!has_bit(held, strip)) return 0;
    const std::size_t lane =
        std::popcount(held & (bit(strip) - 1)) * Strip::size + index % Strip::size;
    std::uint32_t word;
    std::memcpy(&word, strips + lane * width, sizeof word);
    return word & (bit(8 * width) - 1);
  }
};

/// A unit of counts. All its rows list as many planes as the largest count has limbs. A row that a
/// motion takes to an earlier one shares the strips of that.
///
///     | limbs | places of row 0's planes | of row 1's | ... | strips | spare |
class LimbChunk {
 public:
  struct Place {
    std::uint32_t where = 0;  ///< 32 * the offset from the chunk + 4 * the motion + the width.
    std::uint32_t held = 0;
  };

  LimbChunk() = default;
  LimbChunk(const std::byte* chunk, std::size_t /*rows*/) : chunk_(chunk) {}

  static std::size_t header_bytes(std::size_t rows, std::size_t limbs) {
    return (1 + rows * limbs) * sizeof(Place);
  }

  [[nodiscard]] std::size_t limbs() const { return word(0); }

  [[gnu::always_inline]] void prefetch_places(std::size_t rows) const {
    const std::size_t end = header_bytes(rows, limbs());
    for (std::size_t line = 64; line < end; line += 64) __builtin_prefetch(chunk_ + line);
  }

  [[nodiscard]] StoredPlane plane(std::size_t row, std::size_t limb) const {
    const std::size_t place = 1 + row * limbs() + limb;
    return {chunk_ + word(2 * place) / 32, word(2 * place + 1), word(2 * place) % 4};
  }
  /// It takes a position of the row to that whose count the plane has.
  [[nodiscard]] std::size_t motion(std::size_t row, std::size_t limb) const {
    return word(2 * (1 + row * limbs() + limb)) / 4 % 8;
  }

 private:
  [[nodiscard]] std::uint32_t word(std::size_t index) const {
    std::uint32_t value;
    std::memcpy(&value, chunk_ + index * sizeof value, sizeof value);
    return value;
  }

  const std::byte* chunk_;
};

/// Builds one `LimbChunk` after another, in the same memory.
class LimbChunkWriter {
  using Place = LimbChunk::Place;

 public:
  // Left uninitialised, the room for a full unit costs only the pages that are used.
  explicit LimbChunkWriter(std::size_t most_rows)
      : header_room_(LimbChunk::header_bytes(most_rows, max_limbs)),
        bytes_(std::make_unique_for_overwrite<std::byte[]>(
            header_room_ + most_rows * max_limbs * Row::bits * limb_bytes + sizeof(Strip))) {}

  /// A plane that is never added is all 0.
  void begin(std::size_t rows) {
    places_.assign(rows, {});
    size_ = limbs_ = 0;
  }

  /// Where to write the strips of the next plane. A `Strip` more may be written.
  [[nodiscard]] std::byte* room() const { return &bytes_[header_room_ + size_]; }

  /// Keeps the strips that were written there.
  StoredPlane add_plane(std::size_t row, std::size_t limb, std::uint32_t held,
                        std::uint32_t width) {
    const StoredPlane plane{room(), held, width};
    places_[row][limb] = {32 * size_ + width, held};
    size_ += plane.bytes();
    limbs_ = std::max<std::uint32_t>(limbs_, limb + 1);
    return plane;
  }

  /// For a row that `motion` takes to the `earlier` one.
  void share(std::size_t row, std::size_t earlier, std::uint32_t motion) {
    places_[row] = places_[earlier];
    for (Place& place : places_[row]) place.where += 4 * motion;
  }

  /// The header's size is known only now, so it is put just before the strips.
  std::span<const std::byte> finish() {
    const std::uint32_t header = LimbChunk::header_bytes(places_.size(), limbs_);
    std::memset(room(), 0, sizeof(Octet));
    const std::span chunk(&bytes_[header_room_ - header], room() + sizeof(Octet));
    std::byte* next = chunk.data();
    const auto put = [&](Place place) {
      std::memcpy(next, &place, sizeof place);
      next += sizeof place;
    };
    put({limbs_});
    for (const auto& row : places_) {
      for (const Place& place : std::span(row).first(limbs_))
        put({32 * header + place.where, place.held});
    }
    return chunk;
  }

 private:
  std::size_t header_room_;
  std::unique_ptr<std::byte[]> bytes_;
  std::vector<std::array<Place, max_limbs>> places_;  // From the first strip.
  std::uint32_t size_ = 0;
  std::uint32_t limbs_ = 0;
};

}  // namespace game::peg
