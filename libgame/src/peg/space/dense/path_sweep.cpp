#include "peg/space/dense/path_sweep.hpp"

#include <fmt/format.h>

#include "peg/space/dense/limb_tally.hpp"

namespace game::peg {

namespace {

// The pulls so far ahead are fetched.
constexpr std::size_t lookahead = 8;

}  // namespace

// A row that is summed: the first of its orbit.
struct PathSweep::Target {
  std::uint16_t row;
  std::uint8_t orbit_log2;
  StripSet held;
  std::span<const PathPull> pulls;
};

struct PathSweep::Scratch {
  explicit Scratch(const Layout& layout) : chunk(layout.most_rows()), tally(layout) {}

  PathSums sums;
  int weight = 0;
  std::size_t block = 0;
  Unit<StripChunk> unit;
  std::vector<Target> targets;
  std::vector<PathPull> pulls;
  StripFetcher fetcher;
  StripChunkWriter chunk;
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
  for (std::size_t worker = 0; worker < context.workers.size(); ++worker)
    scratch_.push_back(std::make_unique<Scratch>(layout_));
}

PathSweep::~PathSweep() = default;

void PathSweep::compute(int weight, const Layer& reachable, LayerTally& tally) {
  const std::string name = fmt::format("paths in strips of bytes {}", weight);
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
  const std::optional<Address> address = layout_.address_of(position);
  if (!address) return {};
  const auto chunk = chunk_at<StripChunk>(layout_, layers_, *address, context_.buffers[0]);
  if (!chunk) return {};
  const Block& block = layout_.blocks()[address->block];
  const InnerPattern inner = layout_.rows_of(block, address->weight)[address->row];
  const Position rim = layout_.rim().pattern(layout_.rim_class(block, inner), address->bit);
  const Symmetry& motion = layout_.plan().motions[chunk->motion(address->row)];
  return (*chunk)[address->row][layout_.rim().bit_of(motion(rim))];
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
  scratch.pulls.resize(std::max(scratch.pulls.size(), most + lookahead));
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
  std::fill_n(next, lookahead, PathPull());
}

void PathSweep::sum_row(const Target& target, const RowChunk& set, Scratch& scratch) const {
  for (const Address& seed : jumps_.seeds) {
    if (seed.weight == scratch.weight && seed.block == scratch.block && seed.row == target.row)
      scratch.sums.seed(seed.bit);
  }
  scratch.fetcher.clear();
  for (const PathPull& pull : target.pulls) {
    const PathPull& later = (&pull)[lookahead];
    scratch.fetcher.add(later.counts);
    later.prefetch_route();
  }

  const Block& block = *scratch.unit.block;
  const InnerPattern inner = scratch.unit.rows[target.row];
  LimbTally::Kind kind{static_cast<std::uint8_t>(block.images_log2 + target.orbit_log2),
                       static_cast<std::uint8_t>(block.peg_count + layout_.inner(inner).peg_count),
                       layout_.rim_class(block, inner)};
  const auto pile = [&](std::size_t limb) -> Plane& {
    kind.limb = limb;
    return scratch.tally.pile_for(kind);
  };
  const PathJob job{target.held,
                    target.pulls,
                    routes_.picks().data(),
                    waves_.of(kind.rim_class),
                    waves_.picks(),
                    scratch.fetcher,
                    pile};
  std::byte* const room = scratch.chunk.room();
  const StripRow counts{room, target.held, kernel_.sum_row(job, scratch.sums, room)};
  scratch.chunk.add(target.row, counts);

  if (!context_.can_be_stuck(scratch.block, inner)) return;
  const Row bits = set.copy(target.row, layout_.plan().row_bytes(), layout_.rim().used());
  scratch.tally.add_ended(kind, counts, context_.stuck_among(bits, scratch.block, inner));
}

}  // namespace game::peg
