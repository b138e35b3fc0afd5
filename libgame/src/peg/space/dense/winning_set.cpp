#include "peg/space/dense/winning_set.hpp"

#include <algorithm>

namespace game::peg {
namespace {

// The figures of the complements of some winning positions, of which none is stuck but a finish.
LayerTally complemented(const LayerTally& tally, int holes) {
  LayerTally result{.stored = tally.stored};
  for (int pegs = 0; pegs <= holes; ++pegs) {
    result.positions[holes - pegs] = tally.positions[pegs];
    result.unmoved[holes - pegs] = tally.unmoved[pegs];
  }
  return result;
}

}  // namespace

WinningSet::WinningSet(SweepContext& context, Figures figures)
    : context_(context),
      plan_(context.layout.plan()),
      layers_(plan_.top + 1),
      tallies_(plan_.top + 1),
      keeps_tallies_(figures == Figures::tallied) {
  int bottom = plan_.top;
  for (const Address& finish : context.backward.seeds) bottom = std::min(bottom, finish.weight);
  middle_ = (plan_.top + bottom) / 2;
  // Pruning saves more than a reflection does, but the plain complement needs no second sweep.
  const Problem& problem = context.problem;
  if (!plan_.prunes || problem.finish == (problem.board.full() ^ problem.start))
    mirror_ = Mirror::of(context.layout);
  if (plan_.prunes && !mirror_ && plan_.all_weight > 0) pruned_mirror_ = Mirror::of(context.layout);
  if (pruned_mirror_) middle_ = (plan_.all_weight - 1) / 2;
}

void WinningSet::sweep_reachable(LayerTally* tally, const Visit& visit) {
  RowSweep rows(context_, context_.forward);
  std::optional<RowSweep> mirrors;
  if (mirror_) mirrors.emplace(context_, mirror_->jumps);
  tallies_.assign(plan_.top + 1, {});
  // Finding the few heavy positions that matter again takes less room than keeping them all.
  const bool keeps_heavy = mirror_ || !plan_.prunes;
  const auto retire = [&](int weight) {
    if (weight > middle_ && keeps_heavy) return;
    if (mirrors) {
      keep_winning(*mirrors, weight);
    } else {
      layers_[weight] = {};
    }
  };
  for_weights(context_, "reachable positions", plan_.top, 0, [&](int weight) {
    layers_[weight] = rows.compute(weight, layers_, nullptr, tally);
    if (visit) visit(weight, layers_[weight]);
    if (weight + plan_.reach <= plan_.top) retire(weight + plan_.reach);
  });
  for (int weight = std::min(plan_.reach - 1, plan_.top); weight >= 0; --weight) retire(weight);
  has_heavy_ = keeps_heavy;
  is_found_ = mirror_.has_value();
  lacks_light_ = mirror_ && mirror_->keeps_winning;
}

// Cuts a light layer of reachable positions, and the layer of their mirrors, to the winning.
void WinningSet::keep_winning(RowSweep& mirrors, int weight) {
  const auto cut = [&](int own) {
    layers_[own] = mirrors.compute(own, layers_, &layers_[own], tally_of(own));
  };
  const int heavy = plan_.all_weight - weight;
  if (heavy == weight || heavy > plan_.top) return cut(weight);
  if (!mirror_->keeps_winning) {
    cut(weight);
    return cut(heavy);
  }
  cut(heavy);
  layers_[weight] = {};
  tallies_[weight] = complemented(tallies_[heavy], context_.problem.board.hole_count());
}

// Replaces the layers from `first` to `last`. Within what they were, the result is winning.
void WinningSet::sweep(std::string_view stage, Direction direction, int first, int last,
                       bool within_old) {
  if (std::max(first, last) > plan_.top) return;
  const bool prunes = plan_.prunes && !within_old;
  RowSweep rows(context_, context_.jumps(direction),
                prunes ? RowSweep::Scope::pruned : RowSweep::Scope::all);
  for_weights(context_, stage, first, last, [&](int weight) {
    layers_[weight] = rows.compute(weight, layers_, within_old ? &layers_[weight] : nullptr,
                                   within_old ? tally_of(weight) : nullptr);
  });
}

void WinningSet::mirror_light(const Mirror& mirror) {
  RowSweep mirrors(context_, mirror.jumps);
  for (int weight = 0; 2 * weight < plan_.all_weight; ++weight)
    layers_[weight] = mirrors.compute(weight, layers_, nullptr, nullptr);
}

std::span<const Layer> WinningSet::heavy_layers() {
  if (is_found_ || context_.backward.seeds.empty()) return layers_;
  if (mirror_) {
    sweep_reachable(nullptr, {});
    return layers_;
  }
  if (!has_heavy_) sweep("reachable positions", Direction::forward, plan_.top, middle_ + 1, false);
  if (pruned_mirror_) {
    mirror_light(*pruned_mirror_);
  } else {
    sweep("positions that can finish", Direction::backward, 0, middle_, false);
  }
  sweep("late winning positions", Direction::forward, middle_, 0, true);
  sweep("early winning positions", Direction::backward, middle_ + 1, plan_.top, true);
  has_heavy_ = is_found_ = true;
  return layers_;
}

std::span<const Layer> WinningSet::layers() {
  heavy_layers();
  if (!mirror_ || !lacks_light_) return layers_;
  mirror_light(*mirror_);
  lacks_light_ = false;
  return layers_;
}

bool WinningSet::contains(Position position) {
  const Layout& layout = context_.layout;
  const auto known = 2 * plan_.weight(position) >= plan_.all_weight ? heavy_layers() : layers();
  const std::optional<Address> address = layout.address_of(position);
  if (!address) return false;
  const auto chunk = chunk_at<RowChunk>(layout, known, *address, context_.buffers[0]);
  return chunk &&
         chunk->copy(address->row, plan_.row_bytes(), layout.rim().used()).contains(address->bit);
}

LayerTally WinningSet::tally() {
  heavy_layers();
  LayerTally total;
  for (const LayerTally& tally : tallies_) total += tally;
  return total;
}

std::vector<double> WinningSet::stored_by_layer() const {
  std::vector<double> stored;
  if (!is_found_) return stored;
  for (const LayerTally& tally : tallies_) stored.push_back(static_cast<double>(tally.stored));
  return stored;
}

}  // namespace game::peg
