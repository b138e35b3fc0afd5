#include "peg/space/dense/arena.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "support/random.hpp"

namespace game::peg {
namespace {

TEST(PegArena, AUnitOfAnySizeIsCopiedWholeAndNoFurther) {
  MemoryBudget budget(0);
  SlabPool pool(budget, false);
  Arena arena(pool);
  std::vector<Slab> slabs;
  Random random(1);
  for (const std::size_t size : {1, 16'383, 16'384, 16'385, 100'015}) {
    std::vector<std::byte> unit(size);
    for (std::byte& byte : unit) byte = static_cast<std::byte>(random.next() | 1);
    std::byte* const room = arena.allocate(size + 1, slabs);
    copy_unit(unit, room);
    EXPECT_TRUE(std::equal(unit.begin(), unit.end(), room));
    EXPECT_EQ(room[size], std::byte{0});
  }
}

TEST(PegArena, OneSlabIsReadiedOnlyWhileHalfTheBudgetIsFree) {
  constexpr std::uint64_t limit = 1 << 24;
  MemoryBudget budget(limit);
  SlabPool pool(budget, false);
  {
    const MemoryBudget::Lease most = budget.lease(limit / 2 + 1);
    pool.look_ahead();
    EXPECT_EQ(budget.spare, 0);
  }
  pool.look_ahead();
  pool.look_ahead();
  EXPECT_EQ(budget.spare, pool.slab_bytes());
  const Slab slab = pool.take(1);
  EXPECT_EQ(budget.used(), pool.slab_bytes());
}

}  // namespace
}  // namespace game::peg
