#include "peg/space/dense/value_chunk.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <vector>

namespace game::peg {
namespace {

TEST(PegValueChunk, RowsOfEveryWidthReadBackInTheFewestBytes) {
  constexpr std::size_t widths = 120;  // Values of 0 to 119 bits.
  const std::vector<RowBit> batch = {511, 0, 77, ValueRow::no_bit};
  const auto largest = [](std::size_t bits) { return (Wide{1} << bits) - 1; };
  ValueChunkWriter writer(2 * widths);
  writer.begin(2 * widths);
  for (std::size_t bits = 0; bits < widths; ++bits) {
    std::array<Wide, ValueRow::no_bit + 1> cells{};
    cells[ValueRow::no_bit] = ~Wide{0};
    cells[511] = largest(bits);
    cells[77] = largest(bits) / 3;
    writer.add_row(std::span(batch).first(3), cells.data(), largest(bits));
    writer.skip_to(2 * bits + 2);
  }
  const ValueChunk chunk(writer.finish().data(), 2 * widths);
  for (std::size_t bits = 0; bits < widths; ++bits) {
    const ValueRow row = chunk[2 * bits];
    EXPECT_EQ(row.width, std::max<std::size_t>(1, (bits + 7) / 8));
    EXPECT_EQ(chunk[2 * bits + 1].bytes, 0);
    const std::map<std::size_t, Wide> expected = {
        {0, 0}, {77, largest(bits) / 3}, {511, largest(bits)}};
    std::map<std::size_t, Wide> found;
    const auto keep = [&](std::size_t index, Wide value) { found[index] = value; };
    row.for_each<Wide>(keep);
    EXPECT_TRUE(found == expected) << bits;
    if (bits > 64) continue;
    found.clear();
    row.for_each<std::uint64_t>(keep);
    EXPECT_TRUE(found == expected) << bits;
  }
}

TEST(PegValueChunk, TheLastBatchStoresOnlyItsOwnValues) {
  std::array<std::uint64_t, ValueRow::no_bit + 1> cells{};
  std::iota(cells.begin(), cells.end(), 1000);
  ValueChunkWriter writer(10);
  writer.begin(10);
  for (std::size_t size = 0; size < 10; ++size) {
    std::vector<RowBit> members(size + ValueRow::batch, ValueRow::no_bit);
    std::iota(members.begin(), members.begin() + static_cast<int>(size), 7);
    writer.add_row(std::span(members).first(size), cells.data(), 2047);
  }
  const ValueChunk chunk(writer.finish().data(), 10);
  for (std::size_t size = 0; size < 10; ++size) {
    EXPECT_EQ(chunk[size].bytes, (size + 3) / 4 * 8 + size * 2);
    std::size_t next = 7;
    chunk[size].for_each<std::uint64_t>([&](std::size_t index, std::uint64_t value) {
      EXPECT_EQ(index, next++);
      EXPECT_EQ(value, 1000 + index);
    });
    EXPECT_EQ(next, 7 + size);
  }
}

}  // namespace
}  // namespace game::peg
