#include "peg/space/dense/sweep.hpp"

#include <mutex>

#include "peg/space/dense/fingerprint.hpp"
#include "peg/space/dense/value_pulls.hpp"

namespace game::peg {

SweepContext::SweepContext(const SpaceContext& context, const Plan& plan,
                           std::shared_ptr<SlabPool> shared_pool)
    : SpaceContext(context),
      layout(problem, plan, budget),
      tables_lease(budget.lease(3 * layout.blocks().size() * sizeof(JumpSet))),
      forward(problem, layout, Direction::forward),
      backward(problem, layout, Direction::backward),
      instructions(resolve_kernel(options.kernel)),
      kernel(make_kernel(instructions, layout)),
      pool_share(shared_pool ? std::move(shared_pool)
                             : std::make_shared<SlabPool>(budget, folder.exists())),
      pool(*pool_share),
      spiller(layout, workers.size(), folder, pool, budget),
      buffers(workers.size()) {
  if (folder.exists()) checkpoints.set_layout(fingerprint(layout));
}

const ValueTables& SweepContext::value_tables(Direction direction) {
  auto& tables = value_tables_[static_cast<std::size_t>(direction)];
  if (!tables) tables = std::make_shared<ValueTables>(layout, jumps(direction));
  return *tables;
}

Layer SweepContext::step(std::string_view name, LayerTally* tally,
                         const std::function<Layer(LayerTally*)>& compute) {
  if (!folder.exists()) return compute(tally);
  Layer layer = checkpoints.step(name, tally, [&](LayerTally* added) {
    const std::size_t room = spiller.make_room();
    for (ChunkBuffer& buffer : buffers) buffer.set_limit(room);
    return compute(added);
  });
  spiller.learn_from(layer);
  return layer;
}

Row SweepContext::stuck_among(const Row& bits, std::size_t block, InnerPattern row) const {
  const PositionClass rim_class = layout.rim_class(layout.blocks()[block], row);
  Row stuck = bits;
  (backward.by_block[block] & backward.by_inner[row]).for_each([&](std::size_t j) {
    stuck = stuck.without(backward.masks[backward.core[j].condition][rim_class]);
  });
  for (const RimLine& line : backward.rim_lines) stuck = stuck.without(line.masks[rim_class]);
  return stuck;
}

void gather_tallies(Workers& workers, LayerTally& total,
                    const std::function<LayerTally(std::size_t)>& tally_of) {
  std::mutex adding;
  workers.for_shares(workers.size(), 1, [&](Workers::Share share) {
    for (std::size_t worker = share.begin; worker < share.end; ++worker) {
      const LayerTally own = tally_of(worker);
      const std::lock_guard lock(adding);
      total += own;
    }
  });
}

void for_weights(SweepContext& context, std::string_view stage, int first, int last,
                 const std::function<void(int)>& visit) {
  const std::vector<double>& bytes = context.layout.plan().layer_bytes;
  const int step = first <= last ? 1 : -1;
  double total = 0;
  for (int w = first; w != last + step; w += step) total += bytes[w];
  double done = 0;
  for (int w = first; w != last + step; w += step) {
    context.workers.report(stage, total > 0 ? done / total : 0);
    visit(w);
    done += bytes[w];
  }
}

bool has_sources(const JumpTable& jumps, std::span<const Layer> layers, int weight) {
  for (const Address& seed : jumps.seeds) {
    if (seed.weight == weight) return true;
  }
  for (const RowJump& jump : jumps.core) {
    const auto source = static_cast<std::size_t>(jumps.source_weight(jump, weight));
    if (source < layers.size() && !layers[source].empty()) return true;
  }
  return false;
}

}  // namespace game::peg
