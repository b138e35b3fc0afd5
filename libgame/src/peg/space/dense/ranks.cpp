#include "peg/space/dense/ranks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "peg/space/dense/value_chunk.hpp"

namespace game::peg {
namespace {

std::span<const std::byte> cut_unit(ValueChunk chunk, std::size_t rows, const FewestMoves rule,
                                    ValueChunkWriter& writer) {
  std::array<RowBit, Row::bits + ValueRow::batch> members;
  std::array<std::uint64_t, ValueRow::no_bit + 1> ranks{};
  writer.begin(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    std::size_t size = 0;
    const auto add = [&](std::size_t index, auto value) {
      members[size++] = static_cast<RowBit>(index);
      ranks[index] = rule.rank(value);
    };
    const ValueRow values = chunk[row];
    if (values.width <= sizeof(std::uint64_t)) {
      values.for_each<std::uint64_t>(add);
    } else {
      values.for_each<Wide>(add);
    }
    std::fill_n(&members[size], ValueRow::batch, ValueRow::no_bit);
    writer.add_row({members.data(), size}, ranks.data(), FewestMoves::start_rank);
  }
  return writer.finish();
}

}  // namespace

Layer ranks_of(SweepContext& context, Arena& arena, const FewestMoves& rule, int weight,
               const Layer& values) {
  return context.step(fmt::format("ranks {}", weight), nullptr, [&](LayerTally*) {
    if (values.empty()) return Layer();
    const Layout& layout = context.layout;
    std::vector<ValueChunkWriter> writers;
    while (writers.size() < context.workers.size()) writers.emplace_back(layout.most_rows());
    return make_layer(context, arena, weight, [&](std::size_t block, std::size_t worker) {
      const std::byte* chunk = values.chunk(block, context.buffers[worker]);
      if (chunk == nullptr) return std::span<const std::byte>();
      const std::size_t rows = layout.rows_of(layout.blocks()[block], weight).size();
      return cut_unit({chunk, rows}, rows, rule, writers[worker]);
    });
  });
}

}  // namespace game::peg
