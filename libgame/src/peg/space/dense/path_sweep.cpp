#include "peg/space/dense/path_sweep.hpp"

#include <fmt/format.h>

#include "peg/space/dense/strip_tally.hpp"

namespace game::peg {

// A row that is summed: the first of its orbit.
struct PathSweep::Target {
  std::uint16_t row;
  std::uint8_t orbit_log2;
  StripSet held;
  std::span<const PathPull> pulls;
};

struct PathSweep::Scratch {
  Scratch(const Layout& layout, const RimStrips& strips)
      : chunk(layout.most_rows()), tally(strips.shapes()) {}

  PathSums sums;
  int weight = 0;
  std::size_t block = 0;
  Unit<StripChunk> unit;
  std::vector<Target> targets;
  std::vector<PathPull> pulls;
  StripChunkWriter chunk;
  StripTally tally;
};

PathSweep::PathSweep(SweepContext& context)
    : context_(context),
      layout_(context.layout),
      jumps_(context.forward),
      kernel_(path_kernel(context.instructions)),
      strips_(layout_, jumps_),
      routes_(layout_, jumps_, strips_),
      waves_(layout_, jumps_, strips_),
      arena_(context.pool),
      layers_(layout_.plan().layer_bytes.size()) {
  for (std::size_t worker = 0; worker < context.workers.size(); ++worker)
    scratch_.push_back(std::make_unique<Scratch>(layout_, strips_));
}

PathSweep::~PathSweep() = default;

void PathSweep::compute(int weight, const Layer& reachable, LayerTally& tally) {
  const std::string name = fmt::format("paths in ordered strips {}", weight);
  layers_[weight] = context_.step(name, &tally, [&](LayerTally* added) {
    if (reachable.empty()) return Layer();
    Layer layer = make_layer(context_, arena_, weight, [&](std::size_t block, std::size_t worker) {
      return compute_unit(weight, block, reachable, worker);
    });
    gather_tallies(context_.workers, *added,
                   [&](std::size_t worker) { return scratch_[worker]->tally.drain(); });
    return layer;
  });
}

Count PathSweep::at(Position position) const {
  const std::optional<Address> address = layout_.address_of(position);
  if (!address) return {};
  const auto chunk = chunk_at<StripChunk>(layout_, layers_, *address, context_.buffers[0]);
  if (!chunk) return {};
  const Block& block = layout_.blocks()[address->block];
  const InnerPattern inner = layout_.rows_of(block, address->weight)[address->row];
  const Position rim = layout_.rim().pattern(layout_.rim_class(block, inner), address->bit);
  const Position stored = layout_.plan().motions[chunk->motion(address->row)](rim);
  const RimStrips::Class& strips = strips_[position_class(layout_.board(), stored)];
  return (*chunk)[address->row][strips.slot_of[layout_.rim().bit_of(stored)]];
}

std::span<const std::byte> PathSweep::compute_unit(int weight, std::size_t block,
                                                   const Layer& reachable,
                                                   std::size_t worker) const {
  if (!reachable.has(block)) return {};
  Scratch& scratch = *scratch_[worker];
  ChunkBuffer& buffer = context_.buffers[worker];
  Unit<StripChunk>& unit = scratch.unit;
  unit.block = &layout_.blocks()[block];
  unit.rows = layout_.rows_of(*unit.block, weight);
  const RowChunk set(reachable.chunk(block, buffer), unit.rows.size());
  unit.find_sources(jumps_, layers_, block, weight, buffer);
  unit.live.for_each([&](std::size_t j) {
    unit.sources[j].chunk.prefetch_places(layout_.groups()[unit.sources[j].group].size());
  });

  scratch.weight = weight;
  scratch.block = block;
  scratch.targets.clear();
  set.for_each(unit.rows.size(), [&](std::size_t i) {
    const RowOrbit orbit = layout_.orbit_of(*unit.block, unit.rows[i]);
    if (orbit.motion != 0) return;
    const Row bits = set.copy(i, layout_.plan().row_bytes(), layout_.rim().used());
    scratch.targets.push_back({orbit.first, orbit.size_log2, strips_of(bits), {}});
  });
  list_pulls(scratch);

  scratch.chunk.begin(unit.rows.size());
  for (const Target& target : scratch.targets) sum_row(target, set, scratch);
  for (std::size_t i = 0; unit.block->own_motions != 0 && i < unit.rows.size(); ++i) {
    const RowOrbit orbit = layout_.orbit_of(*unit.block, unit.rows[i]);
    scratch.chunk.share(i, orbit.first, orbit.motion);
  }
  return scratch.chunk.finish();
}

// Those of a whole unit are listed first, so that they can be fetched ahead.
void PathSweep::list_pulls(Scratch& scratch) const {
  const Unit<StripChunk>& unit = scratch.unit;
  const std::size_t most = scratch.targets.size() * unit.live.size();
  scratch.pulls.resize(std::max(scratch.pulls.size(), most + PathPull::lookahead));
  PathPull* next = scratch.pulls.data();
  for (Target& target : scratch.targets) {
    const InnerPattern inner = unit.rows[target.row];
    const PositionClass rim_class = layout_.rim_class(*unit.block, inner);
    const PathPull* first = next;
    (unit.live & jumps_.by_inner[inner]).for_each([&](std::size_t j) {
      const Source<StripChunk>& source = unit.sources[j];
      const std::size_t row = source.row_before(inner);
      const StripRow counts = source.chunk[row];
      const std::size_t motion = layout_.products(source.symmetry)[source.chunk.motion(row)];
      *next = {counts, &routes_.of(source.condition, motion, rim_class)};
      next += counts.held == 0 ? 0 : 1;
    });
    target.pulls = {first, next};
  }
  std::fill_n(next, PathPull::lookahead, PathPull());
}

void PathSweep::sum_row(const Target& target, const RowChunk& set, Scratch& scratch) const {
  const Block& block = *scratch.unit.block;
  const InnerPattern inner = scratch.unit.rows[target.row];
  const PositionClass rim_class = layout_.rim_class(block, inner);
  const RimStrips::Class& strips = strips_[rim_class];
  for (const Address& seed : jumps_.seeds) {
    if (seed.weight == scratch.weight && seed.block == scratch.block && seed.row == target.row)
      scratch.sums.seed(strips.slot_of[seed.bit]);
  }
  const StripTally::Kind kind{std::size_t{block.images_log2} + target.orbit_log2,
                              std::size_t{block.peg_count} + layout_.inner(inner).peg_count};
  const PathJob job{target.held,
                    target.pulls,
                    routes_.picks().data(),
                    waves_.of(rim_class),
                    waves_.picks(),
                    strips.kinds,
                    scratch.tally.piles_for(kind),
                    [&](std::size_t shape) { scratch.tally.sort_by_pegs(kind, shape); }};
  std::byte* const room = scratch.chunk.room();
  const StripRow counts{room, target.held, kernel_.sum_row(job, scratch.sums, room)};
  scratch.chunk.add(target.row, counts);

  if (!context_.can_be_stuck(scratch.block, inner)) return;
  const Row bits = set.copy(target.row, layout_.plan().row_bytes(), layout_.rim().used());
  context_.stuck_among(bits, scratch.block, inner).for_each([&](RowBit index) {
    scratch.tally.add_ended(kind, layout_.rim()[rim_class].pegs[index],
                            counts[strips.slot_of[index]]);
  });
}

}  // namespace game::peg
