#include "peg/space/dense/row_sweep.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace game::peg {

struct RowSweep::Scratch {
  explicit Scratch(std::size_t rows)
      : chunk(RowChunk::header_bytes(rows) / sizeof(Row) + rows + 2), space(rows) {}

  RowCounter counter;
  LayerTally tally;
  Unit<RowChunk> unit;
  std::vector<Row> chunk;
  FillSpace space;
  std::vector<Row> seeds;
  std::vector<std::uint16_t> wanted;
  RowBounds::Cut cut;

  std::byte* bytes() { return reinterpret_cast<std::byte*>(chunk.data()); }

  // Lists the rows of the unit that are worth computing.
  void choose_rows(int weight, const RowBounds* bounds, const RowChunk* within) {
    if (bounds != nullptr) return cut.select(*bounds, *unit.block, weight, wanted);
    if (within == nullptr) {
      wanted.resize(unit.rows.size());
      return std::iota(wanted.begin(), wanted.end(), 0);
    }
    wanted.clear();
    within->for_each(unit.rows.size(), [&](std::size_t i) { wanted.push_back(i); });
  }
};

RowSweep::RowSweep(SweepContext& context, const JumpTable& jumps, Scope scope)
    : context_(context), jumps_(jumps), arena_(context.pool) {
  if (scope == Scope::pruned) pruner_.emplace(context, jumps.direction);
  const std::size_t rows = context.layout.most_rows();
  for (std::size_t worker = 0; worker < context.workers.size(); ++worker) {
    scratch_.push_back(std::make_unique<Scratch>(rows));
  }
}

RowSweep::~RowSweep() = default;

Layer RowSweep::compute(int weight, std::span<const Layer> layers, const Layer* within,
                        LayerTally* tally) {
  const std::string name = fmt::format("{}rows {} {} {} {}", pruner_ ? "pruned " : "",
                                       static_cast<int>(jumps_.direction), jumps_.complements,
                                       within != nullptr, weight);
  Layer layer = context_.step(
      name, tally, [&](LayerTally* added) { return compute_layer(weight, layers, within, added); });
  if (pruner_) pruner_->learn_from(layer, weight);
  return layer;
}

Layer RowSweep::compute_layer(int weight, std::span<const Layer> layers, const Layer* within,
                              LayerTally* tally) {
  if (within != nullptr && within->empty()) return {};
  if (!has_sources(jumps_, layers, weight)) return {};
  Layer layer = make_layer(context_, arena_, weight, [&](std::size_t block, std::size_t worker) {
    const auto unit = compute_unit(weight, block, layers, within, worker);
    if (tally != nullptr && !unit.empty()) tally_unit(block, *scratch_[worker]);
    return unit;
  });
  if (tally != nullptr) {
    gather_tallies(context_.workers, *tally, [&](std::size_t worker) {
      Scratch& scratch = *scratch_[worker];
      context_.kernel->finish_count(scratch.counter, scratch.tally);
      return std::exchange(scratch.tally, {});
    });
  }
  return layer;
}

std::span<const std::byte> RowSweep::compute_unit(int weight, std::size_t block,
                                                  std::span<const Layer> layers,
                                                  const Layer* within, std::size_t worker) const {
  if (within != nullptr && !within->has(block)) return {};
  Scratch& scratch = *scratch_[worker];
  ChunkBuffer& buffer = context_.buffers[worker];
  Unit<RowChunk>& unit = scratch.unit;
  unit.block = &context_.layout.blocks()[block];
  unit.rows = context_.layout.rows_of(*unit.block, weight);
  if (unit.rows.empty()) return {};
  RowChunk allowed{};
  if (within != nullptr) allowed = RowChunk(within->chunk(block, buffer), unit.rows.size());
  const RowBounds* bounds = pruner_ ? pruner_->bounds() : nullptr;
  scratch.choose_rows(weight, bounds, within != nullptr ? &allowed : nullptr);
  if (scratch.wanted.empty()) return {};
  unit.find_sources(jumps_, layers, block, weight, buffer);

  scratch.seeds.clear();
  for (const Address& seed : jumps_.seeds) {
    if (seed.weight != weight || seed.block != block) continue;
    scratch.seeds.resize(unit.rows.size());
    scratch.seeds[seed.row].insert(seed.bit);
  }
  if (unit.live.empty() && scratch.seeds.empty()) return {};

  const FillJob job{jumps_,
                    unit,
                    scratch.wanted,
                    bounds != nullptr ? &scratch.cut : nullptr,
                    within != nullptr ? &allowed : nullptr,
                    scratch.seeds.empty() ? nullptr : scratch.seeds.data()};
  return {scratch.bytes(), context_.kernel->fill(job, scratch.space, scratch.bytes())};
}

void RowSweep::tally_unit(std::size_t block_index, Scratch& scratch) const {
  const Layout& layout = context_.layout;
  const Block& block = *scratch.unit.block;
  const std::span<const InnerPattern> rows = scratch.unit.rows;
  const RowChunk chunk(scratch.bytes(), rows.size());
  context_.kernel->count(block, rows, chunk, scratch.counter, scratch.tally);

  // Few rows hold a stuck or a symmetric position, so these are counted one by one.
  chunk.for_each(rows.size(), [&](std::size_t i) {
    const CorePart& inner = layout.inner(rows[i]);
    const unsigned kept_by = block.kept_by & inner.kept_by;
    const bool can_be_stuck = context_.can_be_stuck(block_index, rows[i]);
    if (kept_by == 0 && !can_be_stuck) return;
    const Row bits = chunk.copy(i, layout.plan().row_bytes(), layout.rim().used());
    const RimIndex::Class& rim = layout.rim()[layout.rim_class(block, rows[i])];
    const auto add = [&](const Row& some, LayerTally::ByPegs<std::uint64_t>& counts) {
      some.for_each([&](RowBit index) {
        counts[block.peg_count + inner.peg_count + rim.pegs[index]] += bit(block.images_log2);
      });
    };
    for (const int g : SetBits(kept_by)) add(bits & rim.unmoved[g], scratch.tally.unmoved);
    if (can_be_stuck) add(context_.stuck_among(bits, block_index, rows[i]), scratch.tally.stuck);
  });
}

}  // namespace game::peg
