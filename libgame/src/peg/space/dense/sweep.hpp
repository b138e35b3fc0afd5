#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "peg/space/dense/checkpoints.hpp"
#include "peg/space/dense/kernel.hpp"
#include "peg/space/dense/spiller.hpp"
#include "peg/space/dense/tuned.hpp"
#include "peg/space/space.hpp"

namespace game::peg {

struct ValueTables;

/// The tables and resources that all sweeps of one problem share.
struct SweepContext : SpaceContext {
  SweepContext(const SpaceContext& context, const Plan& plan,
               std::shared_ptr<SlabPool> shared_pool = {});
  /// For another plan of the same problem, in the same slabs.
  SweepContext(const SweepContext& owner, const Plan& plan)
      : SweepContext(owner, plan, owner.pool_share) {}

  [[nodiscard]] const JumpTable& jumps(Direction direction) const {
    return direction == Direction::forward ? forward : backward;
  }

  /// They are made when first asked for.
  const ValueTables& value_tables(Direction direction);

  /// Makes one layer, with room made for it, or recalls it. See `Checkpoints::step`.
  Layer step(std::string_view name, LayerTally* tally,
             const std::function<Layer(LayerTally*)>& compute);

  /// The positions of a row that have no legal jump.
  [[nodiscard]] Row stuck_among(const Row& bits, std::size_t block, InnerPattern row) const;
  /// A quick test that rules out `stuck_among` for most rows.
  [[nodiscard]] bool can_be_stuck(std::size_t block, InnerPattern row) const {
    for (std::size_t word = 0; word < backward.set_words; ++word) {
      const std::uint64_t legal =
          backward.by_block[block].words[word] & backward.by_inner[row].words[word];
      if ((legal & backward.avoiding_rim.words[word]) != 0) return false;
    }
    return true;
  }

  Layout layout;
  MemoryBudget::Lease tables_lease;
  JumpTable forward;
  JumpTable backward;
  Kernel instructions;  ///< Never `automatic`.
  std::unique_ptr<RowKernel> kernel;
  std::shared_ptr<SlabPool> pool_share;
  SlabPool& pool;
  Spiller spiller;
  std::vector<ChunkBuffer> buffers;  ///< One for each worker.

 private:
  std::array<std::shared_ptr<const ValueTables>, 2> value_tables_;  // By direction.
};

/// Makes a layer in parallel. `make_unit(block, worker)` returns the bytes of a unit, or none.
template <class MakeUnit>
Layer make_layer(SweepContext& context, Arena& arena, int weight, MakeUnit make_unit) {
  const auto blocks = context.layout.blocks_of(weight);
  const std::size_t count = blocks.second - blocks.first;
  context.pool.give_way(count * sizeof(Layer::Place));
  Layer made{std::make_shared<Layer::Units>()};
  Layer::Units& layer = *made.units;
  layer.lease = context.budget.lease(count * sizeof(Layer::Place));
  layer.first_block = blocks.first;
  layer.places.resize(count);
  context.workers.for_shares(count, 2, [&](Workers::Share share) {
    for (std::size_t i = share.begin; i < share.end; ++i) {
      context.buffers[share.worker].clear();
      const std::span<const std::byte> unit = run_tuned(
          context.instructions, [&] { return make_unit(layer.first_block + i, share.worker); });
      if (unit.empty()) continue;
      std::byte* chunk = arena.allocate(unit.size(), layer.slabs);
      if (chunk == nullptr) {
        layer.places[i] = context.spiller.overflow(layer, unit);
        continue;
      }
      copy_unit(unit, chunk);
      layer.places[i] = {.data = chunk, .size = unit.size()};
    }
  });
  if (layer.slabs.empty() && !layer.file) return {};
  return made;
}

/// Adds what `tally_of(worker)` gives for each worker. They are asked in parallel.
void gather_tallies(Workers& workers, LayerTally& total,
                    const std::function<LayerTally(std::size_t)>& tally_of);

/// Visits the weights from `first` to `last`, up or down, and reports the progress.
void for_weights(SweepContext& context, std::string_view stage, int first, int last,
                 const std::function<void(int)>& visit);

/// Whether anything can reach a layer: a seed, or a layer within one jump before it.
bool has_sources(const JumpTable& jumps, std::span<const Layer> layers, int weight);

}  // namespace game::peg
