#pragma once

#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "peg/space/dense/members.hpp"
#include "peg/space/dense/rim_steps.hpp"
#include "peg/space/dense/sweep.hpp"
#include "peg/space/dense/value_pulls.hpp"

namespace game::peg {

/// Computes a measure over a set of positions, a layer at a time, in one direction.
/// A row of integers is first summed in 64 bits, and again in 128 if a value turns out too large.
template <class Measure>
class ValueSweep {
  using Value = typename Measure::Value;

 public:
  ValueSweep(SweepContext& context, const Measure& measure, Direction direction)
      : context_(context),
        layout_(context.layout),
        jumps_(context.jumps(direction)),
        measure_(measure),
        rim_steps_(context.value_tables(direction).rim_steps),
        arena_(context.pool) {
    for (std::size_t worker = 0; worker < context.workers.size(); ++worker) {
      scratch_.push_back(std::make_unique<Scratch>(
          ValuePulls(layout_, jumps_, context.value_tables(direction).maps),
          ValueChunkWriter(layout_.most_rows(), ValueFormat<Value>::largest_size)));
    }
  }

  /// The values of `positions`, which have `weight`, from those in `layers`.
  Layer compute(int weight, std::span<const Layer> layers, const Layer& positions) {
    if (positions.empty()) return {};
    return make_layer(context_, arena_, weight, [&](std::size_t block, std::size_t worker) {
      return positions.has(block) ? compute_unit(weight, block, layers, positions, worker)
                                  : std::span<const std::byte>();
    });
  }

 private:
  struct Scratch {
    Scratch(ValuePulls own_pulls, ValueChunkWriter own_chunk)
        : pulls(std::move(own_pulls)), chunk(std::move(own_chunk)) {}

    ValuePulls pulls;
    ValueChunkWriter chunk;
    Cells<std::uint64_t> narrow_cells{};
    Cells<Value> cells{};
    Members members;
  };

  // The row in hand.
  struct Target {
    Address address;
    Position core;
    PositionClass rim_class;
    const Row& bits;
  };

  std::span<const std::byte> compute_unit(int weight, std::size_t block,
                                          std::span<const Layer> layers, const Layer& positions,
                                          std::size_t worker) const {
    Scratch& scratch = *scratch_[worker];
    ChunkBuffer& buffer = context_.buffers[worker];
    const std::span<const InnerPattern> rows = layout_.rows_of(layout_.blocks()[block], weight);
    const RowChunk set(positions.chunk(block, buffer), rows.size());
    scratch.pulls.plan(weight, block, layers, buffer,
                       [&](std::size_t word) { return set.index(word).held; });
    const bool has_seeds = std::any_of(jumps_.seeds.begin(), jumps_.seeds.end(), [&](auto& seed) {
      return seed.block == block && seed.weight == weight;
    });
    const std::size_t row_bytes = layout_.plan().row_bytes();
    scratch.chunk.begin(rows.size());
    set.for_each(rows.size(), [&](std::size_t i) {
      scratch.chunk.skip_to(i);
      const PositionClass rim_class = layout_.rim_class(layout_.blocks()[block], rows[i]);
      const Row bits = set.copy(i, row_bytes, layout_.rim().used());
      __builtin_prefetch(set.at(i, row_bytes) + 2 * row_bytes);
      const Target row{
          {weight, static_cast<std::uint32_t>(block), static_cast<std::uint16_t>(i), 0},
          layout_.blocks()[block].pegs | layout_.inner(rows[i]).pegs,
          rim_class,
          bits};
      if constexpr (std::is_same_v<Value, Wide>) {
        const bool may_be_narrow = !has_seeds && scratch.pulls.is_narrow();
        if (may_be_narrow && sum_row(row, false, scratch.narrow_cells, scratch)) return;
      }
      if (sum_row(row, has_seeds, scratch.cells, scratch)) return;
      if (HasLanes<Value>) throw LaneOverflow();
      throw_count_overflow();
    });
    return scratch.chunk.finish();
  }

  // False, with nothing written, if a value is too large for an entry. Later ones may have wrapped,
  // but the first such value has not: see `PathCount`.
  template <class Cell>
  bool sum_row(const Target& row, bool has_seeds, Cells<Cell>& cells, Scratch& scratch) const {
    scratch.members.list(row.bits, rim_steps_, row.rim_class,
                         [&](RowBit index) { cells[index] = Cell{}; });
    for (const Address& seed : has_seeds ? std::span(jumps_.seeds) : std::span<const Address>()) {
      if (seed.block == row.address.block && seed.weight == row.address.weight &&
          seed.row == row.address.row) {
        if constexpr (HasLanes<Cell>) {
          cells[seed.bit] =
              measure_.seed(row.core | layout_.rim().pattern(row.rim_class, seed.bit));
        } else {
          cells[seed.bit] = static_cast<Cell>(measure_.seed());
        }
      }
    }
    run_tuned(context_.instructions,
              [&] { scratch.pulls.add_to(cells, row.address.row, measure_); });
    const auto all_bits =
        run_tuned(context_.instructions, [&] { return settle_row(row, scratch.members, cells); });
    using Word = typename ValueFormat<Cell>::Word;
    if (all_bits > ~Word{0} / Row::bits) return false;
    scratch.chunk.add_row(scratch.members.all(), cells.data(), all_bits,
                          layout_.plan().lane_orders[0]);
    return true;
  }

  // Takes the steps along the rim, and returns the OR of the values.
  template <class Cell>
  auto settle_row(const Target row, const Members& members, Cells<Cell>& cells) const {
    // Copies, which no store to a cell can seem to change.
    const Measure measure = measure_;
    const RimSteps::OfClass steps = rim_steps_.of(row.rim_class);
    typename ValueFormat<Cell>::Word all_bits = 0;
    const auto settle = [&](RowBit index) {
      const Position position = row.core | layout_.rim().pattern(row.rim_class, index);
      cells[index] = measure.settle(cells[index], position);
      all_bits |= ValueFormat<Cell>::bits_of(cells[index]);
      return cells[index];
    };
    const auto passing_on = [&](RowBit index) {
      return [&, value = settle(index)](std::size_t target, Hop hop) {
        measure.add(cells[target], value, hop);
      };
    };
    const std::span<const RowBit> with_steps = members.all().first(members.higher_than(0));
    const std::size_t high = members.higher_than(rim_steps_.low_height());
    for (const RowBit index : with_steps.first(high)) steps.for_each(index, passing_on(index));
    for (const RowBit index : with_steps.subspan(high))
      steps.for_each_of_few(index, passing_on(index));
    for (const RowBit index : members.all().subspan(with_steps.size())) settle(index);
    return all_bits;
  }

  SweepContext& context_;
  const Layout& layout_;
  const JumpTable& jumps_;
  const Measure& measure_;
  const RimSteps& rim_steps_;
  Arena arena_;
  std::vector<std::unique_ptr<Scratch>> scratch_;  // One for each worker.
};

}  // namespace game::peg
