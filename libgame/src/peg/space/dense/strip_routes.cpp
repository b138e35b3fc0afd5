#include "peg/space/dense/strip_routes.hpp"

#include <unordered_map>

namespace game::peg {
namespace {

// Makes the routes under one motion.
class RouteMaker {
 public:
  RouteMaker(const RowMap& map, PickPool<StripPicks>& pool) : map_(map), pool_(pool) {}

  // Bit t, if it is among `targets`, takes the count of bit `map[t] ^ shift`.
  Route operator()(const Row& targets, RowBit shift) {
    Route route;
    for (std::size_t strip = 0; strip < strips_a_row; ++strip) {
      const std::size_t source = map_[strip * strip_size] ^ shift;
      const std::size_t lane = source % strip_size;
      const std::uint16_t mask = lanes_of(targets, strip);
      const auto [known, is_new] = known_.try_emplace(mask * strip_size + lane);
      if (is_new) known->second = pool_.index_of(picks_for(mask, lane));
      route[source / strip_size] = {WordPlace<ByteSums>::of(strip * max_width), known->second};
    }
    return route;
  }

 private:
  // For a strip whose lane 0 takes `first_source`.
  [[nodiscard]] StripPicks picks_for(std::uint16_t mask, std::size_t first_source) const {
    StripPicks picks;
    for (const int lane : SetBits(mask)) picks.take(lane, map_[lane] ^ first_source);
    return picks;
  }

  const RowMap& map_;
  PickPool<StripPicks>& pool_;
  // A mask is an affine space, of which 16 lanes have 307. So 16 bits can number the picks of all
  // eight motions.
  std::unordered_map<std::size_t, std::uint16_t> known_;
};

}  // namespace

StripRoutes::StripRoutes(const Layout& layout, const JumpTable& jumps)
    : motions_(layout.plan().motions.size()) {
  // Jumps with the same condition flip the same holes of the rim.
  std::map<std::size_t, const RowJump*> by_condition;
  for (const RowJump& jump : jumps.core) by_condition[jump.condition] = &jump;
  for (std::size_t motion = 0; motion < motions_; ++motion) {
    RouteMaker make(layout.rim().maps()[motion], picks_);
    for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
      const RimIndex::Class& rim = layout.rim()[rim_class];
      if (!rim.is_possible) continue;
      routes_[rim_class].resize(jumps.masks.size() * motions_);
      for (const auto& [condition, jump] : by_condition) {
        routes_[rim_class][condition * motions_ + motion] =
            make(jumps.masks[condition][rim_class], jump->shift[motion] ^ rim.shift[motion]);
      }
    }
  }
}

}  // namespace game::peg
