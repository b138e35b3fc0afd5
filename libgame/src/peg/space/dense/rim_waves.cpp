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

RimWaves::RimWaves(const Layout& layout, const JumpTable& jumps, const RimStrips& strips) {
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    if (strips.has_lines() || !layout.rim()[rim_class].is_possible) continue;
    for (Row deep = layout.rim().used(); deep != Row();) {
      const Row deeper = after_rim_jump(deep, jumps, rim_class);
      waves_[rim_class].push_back(
          wave_from(deep.without(deeper), jumps, rim_class, strips[rim_class]));
      deep = deeper;
    }
  }
}

RimWave RimWaves::wave_from(const Row& sources, const JumpTable& jumps, PositionClass rim_class,
                            const RimStrips::Class& strips) {
  // A lane takes one count in a move, so a further jump into it waits for the next from there.
  using Moves = std::map<std::pair<int, std::size_t>, StripPicks>;  // By turn and target strip.
  std::vector<Moves> from(strips_a_row);
  sources.for_each([&](RowBit source) {
    for (const RimLine& line : jumps.rim_lines) {
      if (!line.masks[rim_class].contains(source ^ line.shift)) continue;
      const std::size_t to = strips.slot_of[source ^ line.shift];
      const auto move = [&](int turn) -> StripPicks& {
        return from[source / strip_size][{turn, to / strip_size}];
      };
      int turn = 0;
      while (move(turn).lanes[to % strip_size] != StripPicks::none) ++turn;
      move(turn).take(to % strip_size, strips.slot_of[source] % strip_size);
    }
  });
  RimWave wave;
  for (std::size_t strip = 0; strip < strips_a_row; ++strip) {
    if (!from[strip].empty()) wave.strips |= bit(strip);
    for (const auto& [key, picks] : from[strip])
      wave.moves.emplace_back(key.second, picks_.index_of(picks));
    wave.first_move[strip + 1] = wave.moves.size();
  }
  return wave;
}

}  // namespace game::peg
