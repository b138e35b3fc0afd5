#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "peg/space/dense/row.hpp"
#include "peg/space/dense/value_format.hpp"

namespace game::peg {

/// An entry is a position's bit number and its value, and so takes at least this.
constexpr std::size_t least_entry_bytes = sizeof(RowBit) + 1;

/// The entries of one row, in batches of four. The last batch fills up its bit numbers with
/// `no_bit`, and leaves out their values.
///
///     | 4 bit numbers | 4 values | ... | 2 bit numbers, no_bit, no_bit | 2 values |
struct ValueRow {
  static constexpr std::size_t batch = 4;
  static constexpr std::size_t bits_bytes = batch * sizeof(RowBit);
  static constexpr RowBit no_bit = Row::bits;

  const std::byte* entries;
  std::uint16_t bytes;
  std::uint16_t width;

  static std::size_t batch_bytes(const auto& format) { return bits_bytes + batch * format.size(); }

  /// Calls `visit(bit, value)`.
  template <class Value, class Visit>
  void for_each(Visit visit) const {
    if (bytes == 0) return;
    in_batches(
        ValueFormat<Value>(width), [] {}, 0, std::identity(),
        [&](std::size_t index, Value value) {
          if (index != no_bit) visit(index, value);
        });
  }

  /// For a row that is not empty, calls `begin_batch()` and `visit(cell_of(bit ^ shift), value)`.
  /// The value of `no_bit` means nothing. A batch's cells are all found before any is visited, so
  /// that no load waits to learn where an earlier store goes.
  template <class Value, class BeginBatch, class CellOf, class Visit>
  void in_batches(const ValueFormat<Value> format, BeginBatch begin_batch, std::uint64_t shift,
                  CellOf cell_of, Visit visit) const {
    const std::uint64_t shifts = shift * 0x0001'0001'0001'0001;
    const std::byte* next = entries;
    const std::byte* const end = entries + bytes;
    do {
      begin_batch();
      std::array<std::size_t, batch> cells;
      const std::uint64_t bits = value_words::load<std::uint64_t>(next) ^ shifts;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < batch; ++k)
        cells[k] = cell_of(std::size_t{static_cast<RowBit>(bits >> 16 * k)});
#pragma GCC unroll 4
      for (std::size_t k = 0; k < batch; ++k) visit(cells[k], format.read(next + bits_bytes, k));
      next += batch_bytes(format);
    } while (next < end);
  }
};

/// A unit of a measure: an entry for each position of a set. The room to spare at the end lets
/// every entry be read and written as a whole word, and every row be read in whole batches.
///
///     | place of row 0 | of row 1 | ... | of the end | entries of row 0 | of row 1 | ... | spare |
///       place = 16 * offset + width - 1
class ValueChunk {
 public:
  ValueChunk() = default;
  ValueChunk(const std::byte* chunk, std::size_t rows)
      : places_(reinterpret_cast<const std::uint32_t*>(chunk)),
        entries_(chunk + header_bytes(rows)) {}

  static std::size_t header_bytes(std::size_t rows) { return (rows + 1) * sizeof(std::uint32_t); }

  ValueRow operator[](std::size_t row) const {
    const std::uint32_t offset = places_[row] / 16;
    return {entries_ + offset, static_cast<std::uint16_t>(places_[row + 1] / 16 - offset),
            static_cast<std::uint16_t>(places_[row] % 16 + 1)};
  }

 private:
  const std::uint32_t* places_;
  const std::byte* entries_;
};

/// Builds one `ValueChunk` after another, in the same memory. Its alignment keeps it out of the
/// next thread's cache line.
class alignas(64) ValueChunkWriter {
 public:
  // Left uninitialised, the room for a full unit costs only the pages that are used.
  explicit ValueChunkWriter(std::size_t most_rows, std::size_t largest_value = sizeof(Wide))
      : spare_bytes_(ValueRow::batch * largest_value),
        chunk_(std::make_unique_for_overwrite<std::byte[]>(
            ValueChunk::header_bytes(most_rows) +
            most_rows * Row::bits * (sizeof(RowBit) + largest_value) + spare_bytes_)) {}

  void begin(std::size_t rows) {
    rows_ = rows;
    place_ = places();
    entries_ = chunk_.get() + ValueChunk::header_bytes(rows);
    offset_ = 0;
  }

  /// The rows that are passed over are empty.
  void skip_to(std::size_t row) {
    std::uint32_t* const place = places() + row;
    std::fill(std::exchange(place_, place), place, 16 * offset_);
  }

  /// `all_bits` is the OR of the members' cells. The list must go on with `no_bit` to the end of a
  /// batch, and that must have a cell.
  template <class Value>
  void add_row(std::span<const RowBit> members, const Value* cells,
               typename ValueFormat<Value>::Word all_bits, const LaneOrder& order = {}) {
    constexpr std::size_t batch = ValueRow::batch;
    const std::uint32_t width = ValueFormat<Value>::width_for(all_bits);
    const ValueFormat<Value> format(width, order);
    *place_++ = 16 * offset_ + width - 1;
    std::byte* next = entries_ + offset_;
    const RowBit* const end = members.data() + members.size();
    for (const RowBit* bits = members.data(); bits < end; bits += batch) {
      std::memcpy(next, bits, ValueRow::bits_bytes);
      next += ValueRow::bits_bytes;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < batch; ++k, next += format.size())
        format.write(next, cells[bits[k]]);
    }
    offset_ += round_up(members.size(), batch) * sizeof(RowBit) + members.size() * format.size();
  }

  std::span<const std::byte> finish() {
    skip_to(rows_ + 1);
    std::memset(entries_ + offset_, 0, spare_bytes_);
    return {chunk_.get(), entries_ + offset_ + spare_bytes_};
  }

 private:
  [[nodiscard]] std::uint32_t* places() const {
    return reinterpret_cast<std::uint32_t*>(chunk_.get());
  }

  std::size_t rows_ = 0;
  std::size_t spare_bytes_;
  std::unique_ptr<std::byte[]> chunk_;
  std::uint32_t* place_ = nullptr;
  std::byte* entries_ = nullptr;
  std::uint32_t offset_ = 0;
};

}  // namespace game::peg
