#include "peg/space/dense/path_kernel.hpp"

#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <vector>

#include "game/error.hpp"
#include "peg/space/dense/kernel.hpp"

namespace game::peg {
namespace {

class PegPathKernel : public testing::TestWithParam<Kernel> {
 protected:
  static constexpr std::size_t strip = 3;
  static constexpr std::size_t lane = 11;

  void SetUp() override {
    if (!is_supported(GetParam())) GTEST_SKIP() << "this processor lacks the kernel";
  }

  static RimWave wave_of_two_rounds() {
    RimWave wave{.strips = bit(strip), .rounds = {{}, {}}, .most_sources = 2};
    wave.first_round[strip + 1] = 2;
    return wave;
  }

  // Pulls so many copies of the largest number of `width` bytes into `lane`, from its neighbour in
  // another strip. Each of so many `waves` then takes twice the last count to the next lane.
  static Count sum_of(std::size_t copies, std::uint32_t width, std::size_t waves = 0) {
    std::vector<std::byte> source(width * strip_size + 1);
    for (std::size_t i = 0; i < width; ++i) source[i * strip_size + (lane ^ 1)] = std::byte{0xFF};
    StripPicks pull_picks;
    pull_picks.take(lane, lane ^ 1);
    Route route{};
    route[5].to = WordPlace<ByteSums>::of(strip * max_width);
    const std::vector<PathPull> pulls(copies, {{source.data(), 1U << 5, width}, &route});

    std::vector<RimWave> all_waves(waves, wave_of_two_rounds());
    std::vector<Octet> wave_picks(waves + 1);
    for (std::size_t i = 1; i <= waves; ++i) {
      wave_picks[i].lanes[(lane + i) % Octet::size] = pick_of(lane + i - 1);
      for (RimWave::Round& round : all_waves[i - 1].rounds)
        round[1] = {WordPlace<Octet>::of(2 * strip + 1), WordPlace<Octet, std::uint32_t>::of(i)};
    }

    const auto fetcher = std::make_unique<StripFetcher>();
    std::vector<Plane> piles(max_limbs);
    const PathJob job{.held = bit(strip),
                      .pulls = pulls,
                      .pull_picks = &pull_picks,
                      .waves = all_waves,
                      .wave_picks = wave_picks.data(),
                      .coming = *fetcher,
                      .pile = [&](std::size_t limb) -> Plane& { return piles.at(limb); }};
    StripChunkWriter writer(2);
    writer.begin(2);
    const std::uint32_t written =
        path_kernel(GetParam()).sum_row(job, *std::make_unique<PathSums>(), writer.room());
    writer.add(1, {writer.room(), job.held, written});

    const StripChunk chunk(writer.finish().data(), 2);
    const RowBit last = strip * strip_size + lane + waves;
    const Count sum = chunk[1][last];
    EXPECT_EQ(chunk[0].held, 0);
    EXPECT_EQ(chunk[1][strip * strip_size + lane - 1], 0);
    EXPECT_NE(to_wide(sum) >> 8 * (written - 1), 0) << "a byte too many is stored";
    for (std::size_t limb = 0; limb < max_limbs; ++limb)
      EXPECT_EQ(piles[limb].lane(last), (to_wide(sum) >> limb * limb_bits) % bit(limb_bits));
    return sum;
  }

  static Wide largest(std::size_t width) { return (Wide{1} << 8 * width) - 1; }
};

INSTANTIATE_TEST_SUITE_P(Each, PegPathKernel, testing::Values(Kernel::avx2, Kernel::portable));

TEST_P(PegPathKernel, ReadsAndWritesCountsOfEveryWidth) {
  for (std::uint32_t width = 1; width < sizeof(Wide); ++width) {
    for (const std::size_t copies : {1, 2, most_jumps_in})
      EXPECT_EQ(sum_of(copies, width), to_count(largest(width) * copies));
  }
}

TEST_P(PegPathKernel, CarriesBeforeALaneCanWrap) {
  for (std::uint32_t width = 1; width < sizeof(Wide) - 1; ++width) {
    for (const std::size_t copies : {1, 16, 17, 128, 129, most_jumps_in}) {
      for (std::size_t waves = 1; waves <= 4; ++waves)
        EXPECT_EQ(sum_of(copies, width, waves), to_count(largest(width) * copies << waves));
    }
  }
}

TEST_P(PegPathKernel, RefusesACountThatIsTooLarge) {
  EXPECT_THROW(sum_of(2, max_width), Error);
  EXPECT_THROW(sum_of(2, sizeof(Wide)), Error);
}

TEST(PegStrips, AreHeldIfAnyOfTheirLanesIs) {
  for (std::size_t index = 0; index < Row::bits; ++index) {
    Row bits;
    bits.insert(index);
    EXPECT_EQ(strips_of(bits), bit(index / strip_size));
    bits.words.fill(~std::uint64_t{0});
    bits.words[index / 64] ^= std::uint64_t{0xFFFF} << index % 64 / strip_size * strip_size;
    EXPECT_EQ(strips_of(bits), static_cast<StripSet>(~bit(index / strip_size)));
  }
}

}  // namespace
}  // namespace game::peg
