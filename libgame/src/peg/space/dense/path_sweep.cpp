#include "peg/space/dense/path_sweep.hpp"

#include <fmt/format.h>

#include "peg/space/dense/limb_tally.hpp"

namespace game::peg {

struct PathSweep::Scratch {
  Scratch(const SweepContext& context, const PathKernel& kernel)
      : chunk(context.layout.most_rows()), tally(context, kernel) {}

  PathSums sums;
  Unit<LimbChunk> unit;
  std::vector<PathPull> pulls;
  std::vector<std::span<const PathPull>> pulls_of;  // By row.
  std::vector<std::size_t> rows;
  StripFetcher fetcher;
  LimbChunkWriter chunk;
  LimbTally tally;
};

PathSweep::PathSweep(SweepContext& context)
    : context_(context),
      layout_(context.layout),
      jumps_(context.forward),
      kernel_(path_kernel(context.instructions)),
      routes_(layout_, jumps_),
      waves_(layout_, jumps_),
      arena_(context.pool),
      layers_(layout_.plan().layer_bytes.size()) {
  for (std::size_t width = 1; width <= limb_bytes; ++width) {
    for (const auto& [halves] : routes_.picks())
      unpackings_[width].push_back(
          {kernel_.unpacking(halves[0], width), kernel_.unpacking(halves[1], width)});
  }
  for (std::size_t worker = 0; worker < context.workers.size(); ++worker)
    scratch_.push_back(std::make_unique<Scratch>(context, kernel_));
}

PathSweep::~PathSweep() = default;

void PathSweep::compute(int weight, const Layer& reachable, LayerTally& tally) {
  const std::string name = fmt::format("paths in strips {} {} {}", Strip::size, limb_bits, weight);
  layers_[weight] = context_.step(name, &tally, [&](LayerTally* added) {
    if (reachable.empty()) return Layer();
    Layer layer = make_layer(context_, arena_, weight, [&](std::size_t block, std::size_t worker) {
      return compute_unit(weight, block, reachable, worker);
    });
    for (const auto& scratch : scratch_) scratch->tally.drain_into(*added);
    return layer;
  });
}

Count PathSweep::at(Position position) const {
  Count paths;
  const std::optional<Address> address = layout_.address_of(position);
  if (!address) return paths;
  const auto chunk = chunk_at<LimbChunk>(layout_, layers_, *address, context_.buffers[0]);
  for (std::size_t limb = chunk ? chunk->limbs() : 0; limb-- != 0;)
    paths = append_limb(paths, chunk->plane(address->row, limb)[address->bit]);
  return paths;
}

std::span<const std::byte> PathSweep::compute_unit(int weight, std::size_t block,
                                                   const Layer& reachable,
                                                   std::size_t worker) const {
  if (!reachable.has(block)) return {};
  Scratch& scratch = *scratch_[worker];
  ChunkBuffer& buffer = context_.buffers[worker];
  Unit<LimbChunk>& unit = scratch.unit;
  unit.block = &layout_.blocks()[block];
  unit.rows = layout_.rows_of(*unit.block, weight);
  const RowChunk set(reachable.chunk(block, buffer), unit.rows.size());
  unit.find_sources(jumps_, layers_, block, weight, buffer);

  list_pulls(set, scratch);

  const std::size_t strips =
      round_up(bit(layout_.plan().rim.free_holes), Strip::size) / Strip::size;
  scratch.chunk.begin(unit.rows.size());
  scratch.rows.clear();
  set.for_each(unit.rows.size(), [&](std::size_t i) { scratch.rows.push_back(i); });
  for (std::size_t k = 0; k < scratch.rows.size(); ++k) {
    const std::size_t i = scratch.rows[k];
    scratch.fetcher.clear();
    if (k + 1 < scratch.rows.size()) {
      for (const PathPull& pull : scratch.pulls_of[scratch.rows[k + 1]])
        scratch.fetcher.add(pull.plane);
    }
    for (const Address& seed : jumps_.seeds) {
      if (seed.weight != weight || seed.block != block || seed.row != i) continue;
      scratch.sums.planes[0][seed.bit / Octet::size].lanes[seed.bit % Octet::size] = 1;
      scratch.sums.limbs = 1;
    }
    const InnerPattern inner = unit.rows[i];
    const PathJob job{
        scratch.pulls_of[i],
        scratch.fetcher,
        {nullptr, unpackings_[1].data(), unpackings_[2].data(), unpackings_[3].data()},
        waves_.of(layout_.rim_class(*unit.block, inner)),
        waves_.picks(),
        strips};
    const PathKernel::Planes counts = kernel_.sum_row(job, scratch.sums, i, scratch.chunk);
    scratch.tally.add_row(block, inner, counts);
    if (!context_.can_be_stuck(block, inner)) continue;
    const Row bits = set.copy(i, layout_.plan().row_bytes(), layout_.rim().used());
    scratch.tally.add_ended(block, inner, counts, context_.stuck_among(bits, block, inner));
  }
  return scratch.chunk.finish();
}

// Those of a whole unit are listed first, so that they can be fetched ahead.
void PathSweep::list_pulls(const RowChunk& set, Scratch& scratch) const {
  const Unit<LimbChunk>& unit = scratch.unit;
  std::size_t most = 0;
  unit.live.for_each([&](std::size_t j) {
    const LimbChunk chunk = unit.sources[j].chunk;
    most += chunk.limbs();
    chunk.prefetch_places(layout_.groups()[unit.sources[j].group].size());
  });
  scratch.pulls.resize(std::max(scratch.pulls.size(), unit.rows.size() * most + 1));
  scratch.pulls_of.resize(unit.rows.size());
  PathPull* next = scratch.pulls.data();
  set.for_each(unit.rows.size(), [&](std::size_t i) {
    const InnerPattern inner = unit.rows[i];
    const PositionClass rim_class = layout_.rim_class(*unit.block, inner);
    const PathPull* first = next;
    (unit.live & jumps_.by_inner[inner]).for_each([&](std::size_t j) {
      const Source<LimbChunk>& source = unit.sources[j];
      const LimbChunk chunk = source.chunk;
      const std::size_t row = source.row_before(inner);
      const Route* route = &routes_.of(source.condition, source.symmetry, rim_class);
      for (std::size_t limb = 0; limb < chunk.limbs(); ++limb) {
        *next = {chunk.plane(row, limb), route, limb};
        next += next->plane.held == 0 ? 0 : 1;
      }
    });
    scratch.pulls_of[i] = {first, next};
  });
}

}  // namespace game::peg
