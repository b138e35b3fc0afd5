#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "peg/space/dense/kernel.hpp"
#include "peg/space/dense/layer_store.hpp"
#include "peg/space/space.hpp"

namespace game::peg {

/// The tables and resources that all sweeps of one problem share.
struct SweepContext : SpaceContext {
  SweepContext(const SpaceContext& context, const Plan& plan);

  [[nodiscard]] const JumpTable& jumps(Direction direction) const {
    return direction == Direction::forward ? forward : backward;
  }

  /// The positions of a row that have no legal jump.
  [[nodiscard]] Row stuck_among(const Row& bits, std::size_t block, InnerPattern row) const;
  /// A quick test that rules out `stuck_among` for most rows.
  [[nodiscard]] bool can_be_stuck(std::size_t block, InnerPattern row) const {
    return (backward.by_block[block] & backward.by_inner[row] & backward.avoiding_rim).empty();
  }

  Layout layout;
  MemoryBudget::Lease tables_lease;
  JumpTable forward;
  JumpTable backward;
  std::unique_ptr<RowKernel> kernel;
  SlabPool pool;
};

/// Makes a layer in parallel. `make_unit(block, worker)` returns the bytes of a unit, or none.
template <class MakeUnit>
Layer make_layer(SweepContext& context, Arena& arena, int weight, MakeUnit make_unit) {
  const auto blocks = context.layout.blocks_of(weight);
  const std::size_t count = blocks.second - blocks.first;
  // With a work folder no limit may refuse a layer, and the table is a small part of it.
  const std::size_t table_bytes = context.options.work_dir.empty() ? count * sizeof(Bytes) : 0;
  Layer made{std::make_shared<Layer::Units>(), context.budget.lease(table_bytes)};
  Layer::Units& layer = *made.units;
  layer.first_block = blocks.first;
  layer.chunks.resize(count);
  context.workers.for_shares(count, 8, [&](Workers::Share share) {
    for (std::size_t i = share.begin; i < share.end; ++i) {
      const std::span<const std::byte> unit = make_unit(layer.first_block + i, share.worker);
      if (unit.empty()) continue;
      std::byte* chunk = arena.allocate(unit.size(), layer.slabs);
      std::memcpy(chunk, unit.data(), unit.size());
      layer.chunks[i] = {chunk, unit.size()};
    }
  });
  if (layer.slabs.empty()) return {};
  return made;
}

/// Whether anything can reach a layer: a seed, or a layer within one jump before it.
bool has_sources(const JumpTable& jumps, std::span<const Layer> layers, int weight);

}  // namespace game::peg
