#include "peg/space/dense/path_kernel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "game/error.hpp"
#include "peg/space/dense/kernel.hpp"
#include "support/random.hpp"

namespace game::peg {
namespace {

using Counts = std::array<Wide, strip_size>;

Counts largest(std::size_t width) {
  Counts counts;
  counts.fill(~Wide{0} >> 8 * (sizeof(Wide) - width));
  return counts;
}

// A row of one strip. So many `copies` of a strip of another row are pulled into it, each lane from
// its neighbour. Each of so many `waves` then takes twice the count of a lane to the next.
struct OneStrip {
  Counts source;
  std::uint32_t width;
  std::size_t copies = 1;
  int lines = 0;
  std::size_t waves = 0;

  [[nodiscard]] Counts plain_sums() const {
    Counts sums;
    for (std::size_t lane = 0; lane < strip_size; ++lane) {
      sums[lane] = source[lane ^ 1] * copies;
      for (const int line : SetBits(lane % bit(lines))) sums[lane] += sums[lane ^ bit(line)];
      if (lane > 0 && lane <= waves) sums[lane] += 2 * sums[lane - 1];
    }
    return sums;
  }
};

class PegPathKernel : public testing::TestWithParam<Kernel> {
 protected:
  static constexpr std::size_t strip = 3;

  void SetUp() override {
    if (!is_supported(GetParam())) GTEST_SKIP() << "this processor lacks the kernel";
  }

  std::uint32_t sum_row(const OneStrip& row, std::byte* room) {
    std::vector<std::byte> source(row.width * strip_size + 1);
    for (std::size_t i = 0; i + 1 < source.size(); ++i)
      source[i] = static_cast<std::byte>(row.source[i % strip_size] >> i / strip_size * 8);
    StripPicks pull_picks;
    for (std::size_t lane = 0; lane < strip_size; ++lane) pull_picks.take(lane, lane ^ 1);
    Route route;
    route[5] = {strip, 0};
    const std::vector<PathPull> pulls(row.copies + PathPull::lookahead,
                                      {{source.data(), 1U << 5, row.width}, &route});

    std::vector<RimWave> waves(row.waves);
    std::vector<StripPicks> wave_picks(row.waves);
    for (std::size_t i = 0; i < row.waves; ++i) {
      wave_picks[i].take(i + 1, i);
      waves[i] = {.strips = bit(strip), .moves = {{strip, i}, {strip, i}}};
      waves[i].first_move[strip + 1] = 2;
    }

    StripKinds kinds;
    kinds.with_lines[row.lines] = bit(strip);
    const PathJob job{.held = bit(strip),
                      .pulls = std::span(pulls).first(row.copies),
                      .pull_picks = &pull_picks,
                      .waves = waves,
                      .wave_picks = wave_picks.data(),
                      .kinds = kinds,
                      .piles = &pile,
                      .empty_pile = [&](std::size_t /*shape*/) { empty_pile(); }};
    return path_kernel(GetParam()).sum_row(job, *sums, room);
  }

  Counts stored_sums(const OneStrip& row) {
    Counts expected_pile = in_pile();
    StripChunkWriter writer(2);
    writer.begin(2);
    writer.add(1, {writer.room(), bit(strip), sum_row(row, writer.room())});
    const StripChunk chunk(writer.finish().data(), 2);
    EXPECT_EQ(chunk[0].held, 0);
    EXPECT_EQ(chunk[1][strip * strip_size - 1], 0);
    Counts counts;
    for (std::size_t lane = 0; lane < strip_size; ++lane)
      counts[lane] = to_wide(chunk[1][strip * strip_size + lane]);
    for (std::size_t lane = 0; lane < strip_size; ++lane) expected_pile[lane] += counts[lane];
    EXPECT_EQ(in_pile(), expected_pile);
    EXPECT_NE(std::ranges::max(counts) >> 8 * (chunk[1].width - 1), 0) << "a byte too many";
    return counts;
  }

  // With what was emptied out of it.
  [[nodiscard]] Counts in_pile() const {
    Counts all = piled;
    for (std::size_t lane = 0; lane < strip_size; ++lane) {
      for (std::size_t i = 0; i < max_width; ++i)
        all[lane] += Wide{pile.sums[i].lanes[lane]} << 8 * i;
    }
    return all;
  }

  void empty_pile() {
    piled = in_pile();
    pile = {};
  }

  StripPile pile;
  Counts piled{};
  // Shared by the rows of a test, so that each finds what the last left.
  std::unique_ptr<PathSums> sums = std::make_unique<PathSums>();
};

INSTANTIATE_TEST_SUITE_P(Each, PegPathKernel, testing::Values(Kernel::avx2, Kernel::portable));

TEST_P(PegPathKernel, ReadsAndWritesCountsOfEveryWidth) {
  for (std::uint32_t width = 1; width < max_width; ++width) {
    for (const std::size_t copies : {1, 2, most_jumps_in}) {
      const OneStrip row{largest(width), width, copies};
      EXPECT_EQ(stored_sums(row), row.plain_sums()) << width << " bytes, " << copies << " pulls";
    }
  }
}

TEST_P(PegPathKernel, MatchesPlainSumsOfEveryWidth) {
  Random random(1);
  for (std::uint32_t width = 1; width < max_width - 1; ++width) {
    for (int lines = 0; lines <= max_lines; ++lines) {
      OneStrip row{largest(width), width, 1 + random.below(20), lines};
      for (Wide& count : row.source) count &= Wide{random.next()} << 64 | random.next();
      EXPECT_EQ(stored_sums(row), row.plain_sums()) << width << " bytes, " << lines << " lines";
    }
  }
}

TEST_P(PegPathKernel, CarriesBeforeALaneCanWrap) {
  for (std::uint32_t width = 1; width < max_width - 1; ++width) {
    for (std::size_t copies = 1; copies <= most_jumps_in; ++copies) {
      for (int steps = 0; steps <= max_lines; ++steps) {
        const OneStrip along_lines{largest(width), width, copies, steps};
        ASSERT_EQ(stored_sums(along_lines), along_lines.plain_sums()) << copies << " pulls";
        // The widest counts have room for only a few waves.
        const std::size_t waves = steps * std::size_t{width < max_width - 3 ? 3U : 1U};
        const OneStrip in_waves{largest(width), width, copies, 0, waves};
        ASSERT_EQ(stored_sums(in_waves), in_waves.plain_sums()) << copies << " pulls";
      }
    }
  }
}

TEST_P(PegPathKernel, StoresNoTopByteThatIsZero) {
  EXPECT_EQ(stored_sums({largest(2), 3}), largest(2));
}

TEST_P(PegPathKernel, HasAPileEmptiedBeforeItCanWrap) {
  for (int i = 0; i < 1000; ++i) stored_sums({largest(2), 2});
  empty_pile();
  for (const Wide sum : piled) EXPECT_EQ(sum, 1000 * 0xFFFF);
}

TEST_P(PegPathKernel, RefusesACountThatIsTooLarge) {
  const Counts most = largest(max_width);
  EXPECT_EQ(stored_sums({most, max_width}), most);
  for (const OneStrip& row : {OneStrip{most, max_width, 2}, OneStrip{most, max_width, 1, 1},
                              OneStrip{most, max_width, 1, 0, 2}}) {
    *sums = {};
    EXPECT_THROW(stored_sums(row), Error);
  }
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
