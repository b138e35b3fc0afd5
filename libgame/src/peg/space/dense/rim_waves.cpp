#include "peg/space/dense/rim_waves.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace game::peg {
namespace {

// The bits that a jump along the rim leads to from one of `bits`.
Row after_rim_jump(const Row& bits, const JumpTable& jumps, PositionClass rim_class) {
  Row after;
  for (const RimLine& line : jumps.rim_lines) {
    line.masks[rim_class].for_each([&](RowBit target) {
      if (bits.contains(target ^ line.shift)) after.insert(target);
    });
  }
  return after;
}

}  // namespace

RimWaves::RimWaves(const Layout& layout, const JumpTable& jumps) {
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    if (!layout.rim()[rim_class].is_possible) continue;
    for (Row deep = after_rim_jump(layout.rim().used(), jumps, rim_class); deep != Row();) {
      const Row deeper = after_rim_jump(deep, jumps, rim_class);
      waves_[rim_class].push_back(wave_into(deep.without(deeper), jumps, rim_class));
      deep = deeper;
    }
  }
}

RimWave RimWaves::wave_into(const Row& targets, const JumpTable& jumps, PositionClass rim_class) {
  RimWave wave;
  // A lane takes one count in a move, so a further jump into it waits for the next round. Going
  // round by round also keeps a move from waiting for the store of the one before.
  std::map<std::tuple<int, std::uint16_t, std::uint16_t>, Octet> moves;  // By round, from and to.
  targets.for_each([&](RowBit target) {
    int sources = 0;
    for (const RimLine& line : jumps.rim_lines) {
      if (!line.masks[rim_class].contains(target)) continue;
      wave.most_sources = std::max(wave.most_sources, ++sources);
      const std::size_t source = target ^ line.shift;
      const auto pick = [&](int round) -> std::uint32_t& {
        return moves[{round, source / Octet::size, target / Octet::size}]
            .lanes[target % Octet::size];
      };
      int round = 0;
      while (pick(round) != 0) ++round;
      pick(round) = pick_of(source);
    }
  });
  constexpr std::size_t size = RimWave::Batch().size();
  wave.batches.resize(round_up(moves.size(), size) / size);
  std::size_t i = 0;
  for (const auto& [key, picks] : moves) {
    const auto [round, from, to] = key;
    wave.batches[i / size][i % size] = {
        WordPlace<Octet>::of(from), WordPlace<Octet>::of(to),
        WordPlace<Octet, std::uint32_t>::of(picks_.index_of(picks))};
    ++i;
  }
  return wave;
}

}  // namespace game::peg
