#include "peg/space/dense/rim_waves.hpp"

#include <algorithm>
#include <map>
#include <utility>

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
  // A lane takes one count in a move, so a further jump into it waits for the next from there.
  using Moves = std::map<std::pair<int, std::size_t>, Octet>;  // By turn and source octet.
  std::vector<Moves> into(2 * strips_a_row);
  targets.for_each([&](RowBit target) {
    int sources = 0;
    for (const RimLine& line : jumps.rim_lines) {
      if (!line.masks[rim_class].contains(target)) continue;
      wave.most_sources = std::max(wave.most_sources, ++sources);
      const std::size_t source = target ^ line.shift;
      const auto pick = [&](int turn) -> std::uint32_t& {
        return into[target / Octet::size][{turn, source / Octet::size}].lanes[target % Octet::size];
      };
      int turn = 0;
      while (pick(turn) != 0) ++turn;
      pick(turn) = pick_of(source);
    }
  });
  wave.strips = strips_of(targets);
  for (std::size_t octet = 0; octet < into.size(); ++octet) {
    std::size_t round = wave.first_round[octet / 2];
    wave.rounds.resize(std::max(wave.rounds.size(), round + into[octet].size()));
    wave.first_round[octet / 2 + 1] = wave.rounds.size();
    for (const auto& [key, picks] : into[octet]) {
      wave.rounds[round++][octet % 2] = {
          WordPlace<Octet>::of(key.second),
          WordPlace<Octet, std::uint32_t>::of(picks_.index_of(picks))};
    }
  }
  return wave;
}

}  // namespace game::peg
