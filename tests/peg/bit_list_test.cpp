#include "peg/space/dense/bit_list.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/random.hpp"

namespace game::peg {
namespace {

TEST(PegBitList, HasTheBitsOfARowInOrder) {
  Random random(1);
  BitList list;
  for (std::size_t wanted = 0; wanted <= Row::bits; ++wanted) {
    Row bits;
    std::vector<RowBit> expected;
    for (std::size_t index = 0; index < Row::bits; ++index) {
      if (random.below(Row::bits) >= wanted) continue;
      bits.insert(index);
      expected.push_back(index);
    }
    const std::span<const RowBit> listed = list.of(bits);
    ASSERT_EQ(std::vector(listed.begin(), listed.end()), expected);
  }
}

}  // namespace
}  // namespace game::peg
