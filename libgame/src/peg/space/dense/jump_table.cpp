#include "peg/space/dense/jump_table.hpp"

#include <algorithm>
#include <utility>

#include "peg/solver/position_class.hpp"

namespace game::peg {
namespace {

// If no jump can follow another that it overlaps, then all jumps in a sequence commute.
bool all_commute(const std::vector<RowJump>& jumps) {
  for (const RowJump& first : jumps) {
    for (const RowJump& second : jumps) {
      const Position shared = first.jump.holes() & second.jump.holes();
      const Position mismatch = bit(first.jump.to) ^ pegs_before(second.jump, Direction::forward);
      if (shared != 0 && (mismatch & shared) == 0) return false;
    }
  }
  return true;
}

void link_images(std::vector<RowJump>& jumps, const Group& group) {
  std::vector<std::array<std::uint16_t, Board::max_holes>> by_ends(Board::max_holes);
  for (std::size_t j = 0; j < jumps.size(); ++j) by_ends[jumps[j].jump.from][jumps[j].jump.to] = j;
  for (RowJump& entry : jumps) {
    for (std::size_t g = 0; g < group.size(); ++g) {
      entry.image[g] = by_ends[group[g].image[entry.jump.from]][group[g].image[entry.jump.to]];
    }
  }
}

// The positions must be closed under the symmetries, so those in stored blocks stand for them all.
std::vector<Address> stored_addresses(const Layout& layout,
                                      const std::vector<Position>& positions) {
  std::vector<Address> addresses;
  for (const Position position : positions) {
    const std::optional<Address> address = layout.address_of(position);
    if (address && layout.blocks()[address->block].pegs == (position & layout.plan().outer)) {
      addresses.push_back(*address);
    }
  }
  return addresses;
}

RimMasks masks_for(const Layout& layout, Position holes, Position pegs) {
  RimMasks masks;
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class)
    masks[rim_class] = layout.rim().showing(rim_class, holes, pegs);
  return masks;
}

RowJump flipping(const Layout& layout, Position holes, int source_offset) {
  const Plan& plan = layout.plan();
  RowJump entry{.source_offset = source_offset,
                .outer_flip = static_cast<OuterPattern>(extract_bits(holes, plan.outer)),
                .inner_flip = static_cast<InnerPattern>(extract_bits(holes, plan.inner))};
  for (std::size_t g = 0; g < plan.motions.size(); ++g) {
    entry.shift[g] = layout.rim().bit_of(plan.motions[g](holes));
  }
  return entry;
}

}  // namespace

JumpTable::JumpTable(const Layout& layout, const Images& images)
    : source_layout(&images.source_layout),
      complements(images.complements),
      set_words(1),
      masks{masks_for(layout, 0, 0)} {
  const Position flipped = complements ? layout.board().full() : 0;
  JumpSet always;
  for (const std::size_t motion : images.motions) {
    always.insert(core.size());
    core.push_back(flipping(layout, flipped, layout.plan().weight(flipped)));
    core.back().motion = motion;
  }
  rows_from.resize(core.size(), layout.rows_showing(0, 0));
  rows_into = rows_from;
  by_block.resize(layout.blocks().size(), always);
  by_inner.resize(bit(std::popcount(layout.plan().inner)), always);
}

JumpTable::JumpTable(const Problem& problem, const Layout& layout, Direction sweep)
    : source_layout(&layout),
      direction(sweep),
      seeds(stored_addresses(
          layout, sweep == Direction::forward ? layout.plan().starts : layout.plan().finishes)) {
  const Plan& plan = layout.plan();
  const Direction undo = opposite(sweep);
  std::vector<std::pair<Position, Position>> rim_conditions = {{0, 0}};  // Holes, and their pegs.
  std::vector<Jump> core_jumps;
  for (const Jump& jump : problem.board.jumps()) {
    const Position on_rim = jump.holes() & plan.rim.holes;
    const std::pair condition(on_rim, pegs_before(jump, undo) & on_rim);
    auto known = std::find(rim_conditions.begin(), rim_conditions.end(), condition);
    if (known == rim_conditions.end()) known = rim_conditions.insert(known, condition);

    RowJump entry = flipping(layout, jump.holes(),
                             sweep == Direction::forward ? plan.drop(jump) : -plan.drop(jump));
    entry.jump = jump;
    entry.condition = static_cast<std::uint16_t>(known - rim_conditions.begin());
    if (on_rim == jump.holes()) {
      rim.push_back(entry);
      continue;
    }
    if (on_rim == 0) avoiding_rim.insert(core.size());
    core.push_back(entry);
    core_jumps.push_back(jump);
    rows_from.push_back(layout.rows_showing(jump.holes(), pegs_before(jump, sweep)));
    rows_into.push_back(layout.rows_showing(jump.holes(), pegs_before(jump, undo)));
  }
  link_images(core, plan.motions);
  rim_needs_one_pass = all_commute(rim);
  set_words = (core.size() + 63) / 64;

  const JumpFilter outer_filter(core_jumps, undo, plan.outer);
  by_block.reserve(layout.blocks().size());
  for (const Block& block : layout.blocks())
    by_block.push_back(JumpSet::of(outer_filter, block.pegs));
  const JumpFilter inner_filter(core_jumps, undo, plan.inner);
  by_inner.resize(bit(std::popcount(plan.inner)));
  for (std::size_t pattern = 0; pattern < by_inner.size(); ++pattern) {
    by_inner[pattern] = JumpSet::of(inner_filter, layout.inner(pattern).pegs);
  }

  for (const auto& [holes, pegs] : rim_conditions) masks.push_back(masks_for(layout, holes, pegs));
  for (const RowJump& entry : rim) {
    auto line = std::find_if(rim_lines.begin(), rim_lines.end(),
                             [&](const RimLine& known) { return known.shift == entry.shift[0]; });
    if (line == rim_lines.end()) line = rim_lines.insert(line, {{}, entry.shift[0]});
    for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class)
      line->masks[rim_class] |= masks[entry.condition][rim_class];
  }
}

}  // namespace game::peg
