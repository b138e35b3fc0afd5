#include "peg/space/dense/sweep.hpp"

#include "peg/position_class.hpp"

namespace game::peg {
namespace {

// The positions must be closed under the symmetries, so those in stored blocks stand for them all.
std::vector<Address> stored_addresses(const Layout& layout, const std::vector<Position>& positions) {
  std::vector<Address> addresses;
  for (const Position position : positions) {
    const std::optional<Address> address = layout.address_of(position);
    if (address && layout.blocks()[address->block].pegs == (position & layout.plan().outer)) {
      addresses.push_back(*address);
    }
  }
  return addresses;
}

}  // namespace

SweepContext::SweepContext(const SpaceContext& context, const Plan& plan)
    : SpaceContext(context),
      layout(problem, plan, budget),
      tables_lease(budget.lease(2 * layout.blocks().size() * sizeof(JumpSet))),
      forward(problem.board, layout, Direction::forward),
      backward(problem.board, layout, Direction::backward),
      start(stored_addresses(layout, {problem.start})),
      finishes(stored_addresses(layout, possible_finishes(problem))),
      kernel(make_kernel(options.kernel, layout)),
      pool(budget) {}

Row SweepContext::stuck_among(const Row& bits, std::size_t block, InnerPattern row) const {
  const Row* legal = backward.masks(layout.rim_class(layout.blocks()[block], row));
  Row stuck = bits;
  (backward.by_block[block] & backward.by_inner[row]).for_each([&](std::size_t j) {
    stuck = stuck.without(legal[backward.core[j].condition]);
  });
  for (const RowJump& jump : backward.rim) stuck = stuck.without(legal[jump.condition]);
  return stuck;
}

bool has_sources(const SweepContext& context, Direction direction, std::span<const Layer> layers,
                 int weight) {
  for (const Address& seed : context.seeds(direction)) {
    if (seed.weight == weight) return true;
  }
  for (const RowJump& jump : context.jumps(direction).core) {
    const auto source = static_cast<std::size_t>(weight) + jump.source_offset;
    if (source < layers.size() && !layers[source].empty()) return true;
  }
  return false;
}

}  // namespace game::peg
