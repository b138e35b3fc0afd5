#include "peg/space/dense/path_kernel.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstring>
#include <memory>
#include <vector>

#include "game/error.hpp"
#include "peg/space/dense/kernel.hpp"

namespace game::peg {
namespace {

class PegPathKernel : public testing::TestWithParam<Kernel> {
 protected:
  static constexpr RowBit lane = 3 * Strip::size + 11;
  static constexpr std::uint32_t largest_limb = (1U << limb_bits) - 1;

  void SetUp() override {
    if (!is_supported(GetParam())) GTEST_SKIP() << "this processor lacks the kernel";
  }

  // Sums so many copies of a number that has `limb` in each of its `limbs`, and reads the stored
  // result. On the way, `lane` swaps places with its neighbour.
  static Wide sum_of(std::size_t copies, std::size_t limbs, std::uint32_t limb,
                     std::uint32_t width) {
    const PathKernel& kernel = path_kernel(GetParam());
    std::array<std::byte, sizeof(Strip) + sizeof(Octet)> strip{};
    std::memcpy(&strip[(lane ^ 1) % Strip::size * width], &limb, width);
    Octet picks{};
    for (std::size_t i = 0; i < Octet::size; ++i) picks.lanes[i] = pick_of(i ^ 1);
    const Strip unpacking{kernel.unpacking({}, width), kernel.unpacking(picks, width)};
    Route route{};
    route[5].to = WordPlace<Octet>::of(lane / Strip::size * 2);
    std::vector<PathPull> pulls(copies * limbs + 1);
    for (std::size_t i = 0; i < copies * limbs; ++i)
      pulls[i] = {{strip.data(), 1U << 5, width}, &route, i % limbs};
    const auto fetcher = std::make_unique<StripFetcher>();
    PathJob job{.pulls = std::span(pulls).first(copies * limbs),
                .coming = *fetcher,
                .strips = strips_a_row};
    job.unpackings[width] = &unpacking;
    LimbChunkWriter writer(2);
    writer.begin(2);
    kernel.sum_row(job, *std::make_unique<PathSums>(), 1, writer);

    const LimbChunk chunk(writer.finish().data(), 2);
    Wide sum = 0;
    for (std::size_t i = 0; i < chunk.limbs(); ++i) {
      EXPECT_EQ(chunk.plane(0, i).held, 0);
      EXPECT_EQ(chunk.plane(1, i)[lane - 1], 0);
      sum += Wide{chunk.plane(1, i)[lane]} << i * limb_bits;
    }
    return sum;
  }
};

INSTANTIATE_TEST_SUITE_P(Each, PegPathKernel, testing::Values(Kernel::avx2, Kernel::portable));

TEST_P(PegPathKernel, CarriesBeforeALaneCanWrap) {
  for (std::size_t limbs = 1; limbs < max_limbs; ++limbs) {
    for (const std::size_t copies : {1, 2, 254, 255, 256}) {
      const Wide expected = ((Wide{1} << limbs * limb_bits) - 1) * copies;
      EXPECT_EQ(to_count(sum_of(copies, limbs, largest_limb, limb_bytes)), to_count(expected));
    }
  }
}

TEST_P(PegPathKernel, ReadsAndWritesLanesOfEveryWidth) {
  for (std::uint32_t width = 1; width <= limb_bytes; ++width) {
    const std::uint32_t limb = (1U << 8 * width) - 2;
    for (const std::size_t copies : {1, 2, 320})
      EXPECT_EQ(to_count(sum_of(copies, 1, limb, width)), limb * copies);
  }
}

TEST_P(PegPathKernel, RefusesACountWithTooManyLimbs) {
  EXPECT_THROW(sum_of(2, max_limbs, largest_limb, limb_bytes), Error);
}

}  // namespace
}  // namespace game::peg
