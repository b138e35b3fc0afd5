#include "peg/space/dense/value_pulls.hpp"

namespace game::peg {
namespace {

std::vector<CellMaps::Map> maps_for(const Row& mask, const std::vector<RowMap>& symmetries) {
  RowMap cells;
  for (RowBit cell = 0; cell < Row::bits; ++cell) cells[cell] = cell + Row::bits;
  CellMaps::Map unused{};
  std::ranges::copy(cells, unused.begin() + Row::bits);
  mask.for_each([&](RowBit cell) { cells[cell] = cell; });
  std::vector<CellMaps::Map> maps(symmetries.size(), unused);
  for (std::size_t g = 0; g < symmetries.size(); ++g) {
    for (RowBit cell = 0; cell < Row::bits; ++cell) maps[g][symmetries[g][cell]] = cells[cell];
  }
  return maps;
}

}  // namespace

CellMaps::CellMaps(const Layout& layout, const JumpTable& jumps) {
  std::vector<Row> distinct;
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    if (!layout.rim()[rim_class].is_possible) continue;
    by_class_[rim_class].resize(jumps.masks.size());
    for (const RowJump& jump : jumps.core) {
      const Row& mask = jumps.masks[jump.condition][rim_class];
      const std::size_t index =
          std::find(distinct.begin(), distinct.end(), mask) - distinct.begin();
      if (index == distinct.size()) {
        distinct.push_back(mask);
        maps_.push_back(maps_for(mask, layout.rim().maps()));
      }
      by_class_[rim_class][jump.condition] = maps_[index].data();
    }
  }
}

}  // namespace game::peg
