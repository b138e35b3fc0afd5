#include "peg/space/dense/strip_routes.hpp"

#include <map>

namespace game::peg {
namespace {

// Bit t, if it is among `targets`, takes the count of bit `map[t] ^ shift`.
Route route_into(const Row& targets, const RowMap& map, RowBit shift, const RimStrips::Class& from,
                 const RimStrips::Class& to, Pool<StripPicks>& pool) {
  Route route;
  for (std::size_t strip = 0; strip < strips_a_row; ++strip) {
    StripPicks picks;
    for (const int lane : SetBits(lanes_of(targets, strip))) {
      const std::size_t target = strip * strip_size + lane;
      picks.take(to.slot_of[target] % strip_size, from.slot_of[map[target] ^ shift] % strip_size);
    }
    route[(map[strip * strip_size] ^ shift) / strip_size] = {strip, pool.index_of(picks)};
  }
  return route;
}

}  // namespace

StripRoutes::StripRoutes(const Layout& layout, const JumpTable& jumps, const RimStrips& strips)
    : motions_(layout.plan().motions.size()) {
  // Jumps with the same condition flip the same holes of the rim.
  std::map<std::size_t, const RowJump*> by_condition;
  for (const RowJump& jump : jumps.core) by_condition[jump.condition] = &jump;
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    const RimIndex::Class& rim = layout.rim()[rim_class];
    if (!rim.is_possible) continue;
    routes_[rim_class].resize(jumps.masks.size() * motions_);
    for (const auto& [condition, jump] : by_condition) {
      const Position before = rim.base ^ (jump->jump.holes() & layout.plan().rim.holes);
      for (std::size_t motion = 0; motion < motions_; ++motion) {
        const Position stored = layout.plan().motions[motion](before);
        routes_[rim_class][condition * motions_ + motion] =
            route_into(jumps.masks[condition][rim_class], layout.rim().maps()[motion],
                       layout.rim().bit_of(stored), strips[position_class(layout.board(), stored)],
                       strips[rim_class], picks_);
      }
    }
  }
}

}  // namespace game::peg
