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
  std::vector<std::uint16_t> rows;  // Those that are summed: the first of each orbit.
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
  const std::string name =
      fmt::format("paths in shared strips {} {} {}", Strip::size, limb_bits, weight);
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
  if (!chunk) return paths;
  const Block& block = layout_.blocks()[address->block];
  const InnerPattern inner = layout_.rows_of(block, address->weight)[address->row];
  const Position rim = layout_.rim().pattern(layout_.rim_class(block, inner), address->bit);
  for (std::size_t limb = chunk->limbs(); limb-- != 0;) {
    const Symmetry& motion = layout_.plan().motions[chunk->motion(address->row, limb)];
    paths = append_limb(paths, chunk->plane(address->row, limb)[layout_.rim().bit_of(motion(rim))]);
  }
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

  scratch.rows.clear();
  set.for_each(unit.rows.size(), [&](std::size_t i) {
    if (layout_.orbit_of(*unit.block, unit.rows[i]).motion == 0) scratch.rows.push_back(i);
  });
  list_pulls(scratch);

  scratch.chunk.begin(unit.rows.size());
  for (std::size_t k = 0; k < scratch.rows.size(); ++k) {
    scratch.fetcher.clear();
    if (k + 1 < scratch.rows.size()) {
      for (const PathPull& pull : scratch.pulls_of[scratch.rows[k + 1]])
        scratch.fetcher.add(pull.plane);
    }
    sum_row({weight, static_cast<std::uint32_t>(block), scratch.rows[k], 0}, set, scratch);
  }
  for (std::size_t i = 0; unit.block->own_motions != 0 && i < unit.rows.size(); ++i) {
    const RowOrbit orbit = layout_.orbit_of(*unit.block, unit.rows[i]);
    scratch.chunk.share(i, orbit.first, orbit.motion);
  }
  return scratch.chunk.finish();
}

// Those of a whole unit are listed first, so that they can be fetched ahead.
void PathSweep::list_pulls(Scratch& scratch) const {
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
  for (const std::size_t i : scratch.rows) {
    const InnerPattern inner = unit.rows[i];
    const PositionClass rim_class = layout_.rim_class(*unit.block, inner);
    const PathPull* first = next;
    (unit.live & jumps_.by_inner[inner]).for_each([&](std::size_t j) {
      const Source<LimbChunk>& source = unit.sources[j];
      const LimbChunk chunk = source.chunk;
      const std::size_t row = source.row_before(inner);
      const std::size_t motion = layout_.products(source.symmetry)[chunk.motion(row, 0)];
      const Route* route = &routes_.of(source.condition, motion, rim_class);
      for (std::size_t limb = 0; limb < chunk.limbs(); ++limb) {
        *next = {chunk.plane(row, limb), route, limb};
        next += next->plane.held == 0 ? 0 : 1;
      }
    });
    scratch.pulls_of[i] = {first, next};
  }
}

void PathSweep::sum_row(const Address& row, const RowChunk& set, Scratch& scratch) const {
  for (const Address& seed : jumps_.seeds) {
    if (seed.weight != row.weight || seed.block != row.block || seed.row != row.row) continue;
    scratch.sums.planes[0][seed.bit / Octet::size].lanes[seed.bit % Octet::size] = 1;
    scratch.sums.limbs = 1;
  }
  const Block& block = *scratch.unit.block;
  const InnerPattern inner = scratch.unit.rows[row.row];
  const PositionClass rim_class = layout_.rim_class(block, inner);
  const PathJob job{scratch.pulls_of[row.row],
                    scratch.fetcher,
                    {nullptr, unpackings_[1].data(), unpackings_[2].data(), unpackings_[3].data()},
                    waves_.of(rim_class),
                    waves_.picks(),
                    round_up(bit(layout_.plan().rim.free_holes), Strip::size) / Strip::size};
  const PathKernel::Planes counts = kernel_.sum_row(job, scratch.sums, row.row, scratch.chunk);

  const LimbTally::Kind kind{
      static_cast<std::uint8_t>(block.images_log2 + layout_.orbit_of(block, inner).size_log2),
      static_cast<std::uint8_t>(block.peg_count + layout_.inner(inner).peg_count), rim_class};
  scratch.tally.add_row(kind, counts);
  if (!context_.can_be_stuck(row.block, inner)) return;
  const Row bits = set.copy(row.row, layout_.plan().row_bytes(), layout_.rim().used());
  scratch.tally.add_ended(kind, counts, context_.stuck_among(bits, row.block, inner));
}

}  // namespace game::peg
