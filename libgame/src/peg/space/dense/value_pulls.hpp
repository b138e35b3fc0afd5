#pragma once

// A row of values is summed in an array with a cell for each bit. Every entry of every source row
// is added to a cell, without asking whether that cell is in the set: cells outside it are never
// read. An entry that the jump does not apply to lands in a second, unused half of the array.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "peg/space/dense/prefetcher.hpp"
#include "peg/space/dense/rim_steps.hpp"
#include "peg/space/dense/row_chunk.hpp"
#include "peg/space/dense/unit.hpp"
#include "peg/space/dense/value_chunk.hpp"
#include "peg/space/measures.hpp"

namespace game::peg {

template <class Value>
using Cells = std::array<Value, 2 * Row::bits>;

/// Which cell an entry lands in.
class CellMaps {
 public:
  /// It takes the bit of an entry with the jump's shift XORed in, and leads `ValueRow::no_bit` to
  /// the unused half.
  using Map = std::array<RowBit, 2 * Row::bits>;
  /// By condition and symmetry.
  using OfClass = const Map* const*;

  CellMaps(const Layout& layout, const JumpTable& jumps);
  CellMaps(const CellMaps&) = delete;

  [[nodiscard]] OfClass of(PositionClass rim_class) const { return by_class_[rim_class].data(); }

 private:
  std::deque<std::vector<Map>> maps_;  // For each distinct mask.
  std::array<std::vector<const Map*>, position_classes> by_class_;
};

/// What all sweeps of values in one direction look up.
struct ValueTables {
  ValueTables(const Layout& layout, const JumpTable& jumps)
      : maps(layout, jumps), rim_steps(layout, jumps) {}

  CellMaps maps;
  RimSteps rim_steps;
};

/// The source rows of one unit. They are all listed first, so that they can be fetched well ahead.
class ValuePulls {
 public:
  ValuePulls(const Layout& layout, const JumpTable& jumps, const CellMaps& maps)
      : layout_(layout), jumps_(jumps), maps_(maps) {}

  /// Lists the sources, in `layers`, of the rows that `wanted(word)` has among each 64.
  template <class Wanted>
  void plan(int weight, std::size_t block, std::span<const Layer> layers, ChunkBuffer& buffer,
            Wanted wanted) {
    unit_.block = &layout_.blocks()[block];
    unit_.rows = layout_.rows_of(*unit_.block, weight);
    unit_.find_sources(jumps_, layers, block, weight, buffer);
    wanted_.resize(RowChunk::words(unit_.rows.size()));
    for (std::size_t word = 0; word < wanted_.size(); ++word) wanted_[word] = wanted(word);
    rows_.resize(std::max(rows_.size(), unit_.rows.size()));
    pulls_.resize(std::max(pulls_.size(), unit_.rows.size() * unit_.live.size() + lookahead + 1));
    Pull* room = pulls_.data();
    for_each_wanted([&](std::size_t i) {
      rows_[i] = {room, room, room};
      for (std::size_t word = 0; word < jumps_.set_words; ++word)
        room += std::popcount(unit_.live.words[word] & jumps_.by_inner[unit_.rows[i]].words[word]);
    });
    if (wanted_.empty()) return;
    const std::size_t first_word = layout_.first_word(layout_.group_of(*unit_.block, weight));
    widest_ = 0;
    const auto list_all = [&](bool plain) {
      unit_.live.for_each([&](std::size_t j) {
        if (unit_.sources[j].is_plain == plain)
          list(unit_.sources[j], &jumps_.rows_into[j][first_word]);
      });
    };
    list_all(true);
    for_each_wanted([&](std::size_t i) { rows_[i].mapped = rows_[i].end; });
    list_all(false);
  }

  /// Whether the sources can be read as `std::uint64_t`. No sum of them can then wrap.
  [[nodiscard]] bool is_narrow() const { return widest_ <= narrow_width; }

  [[nodiscard]] bool has_sources() const { return !unit_.live.empty(); }
  /// For a wanted row.
  [[nodiscard]] bool has_sources(std::size_t row) const {
    return rows_[row].plain != rows_[row].end;
  }

  template <class Measure, class Value>
  void add_to(Cells<Value>& cells, std::size_t row, const Measure measure) const {
    for_each_source<Value>(row, [&](const RowJump& jump, const Symmetry& motion) {
      const Hop hop{static_cast<std::uint8_t>(motion.image[jump.jump.from]),
                    static_cast<std::uint8_t>(jump.jump.to)};
      return [&cells, measure, hop](std::size_t cell, const Value& value) {
        measure.add(cells[cell], value, hop);
      };
    });
  }

  /// For each source of a row, `visitor_for(jump, motion)` gives what to call with the cell and the
  /// value of every entry. A few more calls bring a meaningless value to a cell in the unused half.
  template <class Value, class VisitorFor>
  void for_each_source(std::size_t row, VisitorFor visitor_for) const {
    const PositionClass rim_class = layout_.rim_class(*unit_.block, unit_.rows[row]);
    const RowBit* class_shift = layout_.rim()[rim_class].shift.data();
    const auto& lane_orders = layout_.plan().lane_orders;
    const CellMaps::OfClass maps = maps_.of(rim_class);
    const auto read = [&](const Pull& pull, std::size_t shift, auto cell_of) {
      const Source<ValueChunk>& source = *pull.source;
      const ValueFormat<Value> format(pull.values.width, lane_orders[source.symmetry]);
      const ValueRow& later = (&pull)[lookahead].values;
      const std::uint32_t batch_bytes = ValueRow::batch_bytes(format);
      const Prefetcher fetch(later.entries, later.bytes * batch_bytes / pull.values.bytes);
      pull.values.in_batches(format, fetch, shift, cell_of,
                             visitor_for(jumps_.core[&source - unit_.sources.data()],
                                         layout_.plan().motions[source.symmetry]));
    };
    const RowPulls pulls = rows_[row];
    for (const Pull& pull : std::span(pulls.plain, pulls.mapped)) read(pull, 0, std::identity());
    for (const Pull& pull : std::span(pulls.mapped, pulls.end)) {
      const Source<ValueChunk>& source = *pull.source;
      const CellMaps::Map& cell = maps[source.condition][source.symmetry];
      const std::size_t shift = source.shift ^ class_shift[source.symmetry];
      read(pull, shift, [&cell](std::size_t index) { return cell[index]; });
    }
  }

 private:
  // The entries that one jump brings into one row.
  struct Pull {
    ValueRow values;
    const Source<ValueChunk>* source;
  };

  // The plain ones come first, which spares a mispredicted branch for each.
  struct RowPulls {
    Pull* plain;
    Pull* mapped;
    Pull* end;
  };

  void for_each_wanted(auto visit) const {
    for (std::size_t word = 0; word < wanted_.size(); ++word) {
      for (const int row : SetBits(wanted_[word])) visit(64 * word + row);
    }
  }

  // Jump by jump, which reads each source's places in one go.
  void list(const Source<ValueChunk>& source, const std::uint64_t* allowed) {
    // Copies, which the compiler need not read again after each store.
    const Source<ValueChunk> own = source;
    const InnerPattern* patterns = unit_.rows.data();
    RowPulls* rows = rows_.data();
    std::size_t widest = widest_;
    for (std::size_t word = 0; word < wanted_.size(); ++word, patterns += 64, rows += 64) {
      for (const std::size_t i : SetBits(wanted_[word] & allowed[word])) {
        const ValueRow values = own.chunk[own.row_before(patterns[i])];
        Pull* const next = rows[i].end;
        *next = {values, &source};
        rows[i].end = next + (values.bytes == 0 ? 0 : 1);
        widest = std::max<std::size_t>(widest, values.width);
      }
    }
    widest_ = widest;
  }

  static constexpr std::size_t lookahead = 4;
  static constexpr std::size_t narrow_width = 6;  // Under 1/512 of a word.

  const Layout& layout_;
  const JumpTable& jumps_;
  const CellMaps& maps_;
  Unit<ValueChunk> unit_;
  std::vector<std::uint64_t> wanted_;  // A bit for each row.
  std::size_t widest_ = 0;
  std::vector<Pull> pulls_;
  std::vector<RowPulls> rows_;
};

}  // namespace game::peg
