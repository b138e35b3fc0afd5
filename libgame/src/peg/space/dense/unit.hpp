#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "peg/space/dense/jump_table.hpp"
#include "peg/space/dense/layer.hpp"
#include "peg/space/dense/layout.hpp"

namespace game::peg {

/// The unit that holds `address`, unless it is empty. `layers` is indexed by weight.
template <class Chunk>
std::optional<Chunk> chunk_at(const Layout& layout, std::span<const Layer> layers,
                              const Address& address, ChunkBuffer& buffer) {
  if (static_cast<std::size_t>(address.weight) >= layers.size()) return std::nullopt;
  buffer.clear();
  const std::byte* chunk = layers[address.weight].chunk(address.block, buffer);
  if (chunk == nullptr) return std::nullopt;
  return Chunk(chunk, layout.rows_of(layout.blocks()[address.block], address.weight).size());
}

/// The unit that one jump pulls from, as it is stored: under a symmetry.
template <class Chunk>
struct Source {
  Chunk chunk;
  const std::uint16_t* rows_after;
  std::size_t shift;
  InnerPattern inner_flip;
  std::uint16_t condition;
  std::uint16_t symmetry;
  std::uint16_t group;  ///< Of its rows.
  bool is_plain;        ///< Every bit leads to the bit of the same number.

  /// The row that leads into `row`.
  [[nodiscard]] std::size_t row_before(InnerPattern row) const {
    return rows_after[row ^ inner_flip];
  }
};

/// A unit being computed, with everything that is the same for all of its rows.
template <class Chunk>
struct Unit {
  const Block* block = nullptr;
  std::span<const InnerPattern> rows;
  JumpSet live;  ///< The jumps whose source is not empty. Only these have `sources` filled in.
  std::array<Source<Chunk>, JumpSet::capacity> sources;

  /// `layers` is indexed by weight.
  void find_sources(const JumpTable& jumps, std::span<const Layer> layers, std::size_t block_index,
                    int weight, ChunkBuffer& buffer) {
    const Layout& layout = *jumps.source_layout;
    live = {};
    jumps.by_block[block_index].for_each([&](std::size_t j) {
      const RowJump& jump = jumps.core[j];
      const int source_weight = jumps.source_weight(jump, weight);
      if (static_cast<std::size_t>(source_weight) >= layers.size()) return;
      const BlockImage image = layout.image_of(block->pattern ^ jump.outer_flip, jump.motion);
      const std::byte* chunk = layers[source_weight].chunk(image.block, buffer);
      if (chunk == nullptr) return;
      __builtin_prefetch(chunk);
      const std::size_t group = layout.group_of(layout.blocks()[image.block], source_weight);
      const std::size_t size = layout.groups()[group].size();
      sources[j] = {Chunk(chunk, size),
                    layout.rows_after(image.symmetry),
                    jump.shift[image.symmetry],
                    jump.inner_flip,
                    jump.condition,
                    static_cast<std::uint16_t>(image.symmetry),
                    static_cast<std::uint16_t>(group),
                    (image.symmetry | jump.condition | jump.shift[0]) == 0};
      live.insert(j);
    });
  }
};

}  // namespace game::peg
