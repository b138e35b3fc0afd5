// Few heavy positions can be reached, and few light ones can reach the finish. So the winning set
// is found from those two small halves, and the large halves are never stored:
//
//   weight   1. forward    2. backward    3. forward, within 2    4. backward, within 1
//   heavy    reachable                                            winning
//   light                  can finish     winning
//
// Counting the reachable positions carries step 1 on to the end, keeping only a window of layers.

#include "peg/space/dense/dense_space.hpp"

#include <algorithm>
#include <optional>

#include "peg/space/dense/row_sweep.hpp"
#include "peg/space/dense/value_sweep.hpp"

namespace game::peg {
namespace {

class DenseSpace final : public Space {
 public:
  DenseSpace(const SpaceContext& context, const Plan& plan)
      : context_(context, plan),
        plan_(plan),
        top_(plan.weight(context.problem.start)),
        layers_(top_ + 1),
        winning_tallies_(top_ + 1) {
    const int bottom = context_.finishes.empty() ? top_ : context_.finishes[0].weight;
    middle_ = context_.finishes.empty() ? top_ : (top_ + std::min(bottom, top_)) / 2;
  }

  void tally_reachable(Tally tally, Levels& levels) override {
    std::vector<Layer> rows(top_ + 1);
    std::vector<Layer> paths(top_ + 1);
    RowSweep row_sweep(context_, Direction::forward);
    const PathCount measure;
    std::optional<ValueSweep<PathCount>> path_sweep;
    if (tally == Tally::games) {
      path_sweep.emplace(context_, measure, Direction::forward);
      values_needed_ = plan_.window_bytes() * 8 * sizeof(ValueChunk<Wide>::Entry) / 2;
    }
    LayerTally total;
    for_weights("reachable positions", top_, 0, [&](int weight) {
      rows[weight] = row_sweep.compute(weight, rows, nullptr, &total);
      if (path_sweep) paths[weight] = path_sweep->compute(weight, paths, rows[weight], &total);
      const int spent = weight + plan_.reach;
      if (spent > top_) return;
      paths[spent] = {};
      if (spent <= middle_ || has_heavy_) rows[spent] = {};
    });
    if (!has_heavy_) {
      std::move(rows.begin() + middle_ + 1, rows.end(), layers_.begin() + middle_ + 1);
      has_heavy_ = true;
    }
    for (std::size_t pegs = 0; pegs < levels.size(); ++pegs) {
      levels[pegs].reachable = total.positions[pegs];
      levels[pegs].reachable_classes = classes(total, pegs);
      levels[pegs].stuck = total.stuck[pegs];
      levels[pegs].paths = total.paths[pegs];
      levels[pegs].games_ended = total.games_ended[pegs];
    }
  }

  void tally_winning(Levels& levels) override {
    find_winning();
    LayerTally total;
    for (const LayerTally& tally : winning_tallies_) total += tally;
    for (std::size_t pegs = 0; pegs < levels.size(); ++pegs) {
      levels[pegs].winning = total.positions[pegs];
      levels[pegs].winning_classes = classes(total, pegs);
    }
  }

  bool is_winning(Position position) override {
    find_winning();
    const std::optional<Address> address = context_.layout.address_of(position);
    const std::optional<RowChunk> chunk = chunk_at<RowChunk>(layers_, address);
    return address && chunk &&
           chunk->copy(address->row, plan_.row_bytes(), context_.layout.rim().used())
               .contains(address->bit);
  }

  Lookup<Wide> count_paths(Direction direction, std::span<const Position> wanted) override {
    return measure("solutions", PathCount{}, direction, wanted);
  }

  Lookup<double> random_play(std::span<const Position> wanted) override {
    return measure("random play", RandomPlay(context_.problem), Direction::forward, wanted);
  }

  [[nodiscard]] double memory_needed() const override {
    const bool keeps_halves = !context_.finishes.empty();
    return (keeps_halves ? plan_.total_bytes() : plan_.window_bytes()) + values_needed_;
  }

 private:
  // Burnside's lemma: the classes are the mean, over the symmetries, of the positions each keeps.
  [[nodiscard]] std::uint64_t classes(const LayerTally& tally, std::size_t pegs) const {
    return (tally.positions[pegs] + tally.unmoved[pegs]) / plan_.symmetries.size();
  }

  // Visits the weights from `first` to `last`, up or down, and reports the progress.
  template <class Visit>
  void for_weights(std::string_view stage, int first, int last, Visit visit) {
    const int step = first <= last ? 1 : -1;
    double total = 0;
    for (int w = first; w != last + step; w += step) total += plan_.layer_bytes[w];
    double done = 0;
    for (int w = first; w != last + step; w += step) {
      context_.workers.report(stage, total > 0 ? done / total : 0);
      visit(w);
      done += plan_.layer_bytes[w];
    }
  }

  // Replaces the layers from `first` to `last`. Within what they were, the result is winning.
  void sweep(std::string_view stage, Direction direction, int first, int last, bool within_old) {
    if (std::max(first, last) > top_) return;
    RowSweep rows(context_, direction);
    for_weights(stage, first, last, [&](int weight) {
      layers_[weight] = rows.compute(weight, layers_, within_old ? &layers_[weight] : nullptr,
                                     within_old ? &winning_tallies_[weight] : nullptr);
    });
  }

  void find_winning() {
    if (has_winning_ || context_.finishes.empty()) return;
    if (!has_heavy_) sweep("reachable positions", Direction::forward, top_, middle_ + 1, false);
    sweep("positions that can finish", Direction::backward, 0, middle_, false);
    sweep("late winning positions", Direction::forward, middle_, 0, true);
    sweep("early winning positions", Direction::backward, middle_ + 1, top_, true);
    has_heavy_ = has_winning_ = true;
  }

  template <class Chunk>
  [[nodiscard]] std::optional<Chunk> chunk_at(const std::vector<Layer>& layers,
                                              const std::optional<Address>& address) const {
    if (!address || address->weight > top_) return std::nullopt;
    const std::byte* chunk = layers[address->weight].chunk(address->block);
    if (chunk == nullptr) return std::nullopt;
    const Block& block = context_.layout.blocks()[address->block];
    return Chunk(chunk, context_.layout.rows_of(block, address->weight).size());
  }

  // The most winning positions that `span` layers in a row hold.
  [[nodiscard]] double most_stored(int span) const {
    std::uint64_t most = 0;
    std::uint64_t held = 0;
    for (int weight = 0; weight <= top_; ++weight) {
      held += winning_tallies_[weight].stored;
      if (weight >= span) held -= winning_tallies_[weight - span].stored;
      most = std::max(most, held);
    }
    return static_cast<double>(most);
  }

  template <class Measure, class Value = typename Measure::Value>
  Lookup<Value> measure(std::string_view stage, const Measure& rule, Direction direction,
                        std::span<const Position> wanted) {
    find_winning();
    std::vector<bool> is_kept(top_ + 1, wanted.empty());
    for (const Position position : wanted) is_kept[std::min(plan_.weight(position), top_)] = true;
    values_needed_ = 1.25 * most_stored(wanted.empty() ? top_ + 1 : plan_.reach + 1) *
                     sizeof(typename ValueChunk<Value>::Entry);

    auto values = std::make_shared<std::vector<Layer>>(top_ + 1);
    ValueSweep<Measure> value_sweep(context_, rule, direction);
    const bool forward = direction == Direction::forward;
    for_weights(stage, forward ? top_ : 0, forward ? 0 : top_, [&](int weight) {
      (*values)[weight] = value_sweep.compute(weight, *values, layers_[weight], nullptr);
      const int spent = forward ? weight + plan_.reach : weight - plan_.reach;
      if (spent >= 0 && spent <= top_ && !is_kept[spent]) (*values)[spent] = {};
    });
    return [this, values](Position position) -> Value {
      const std::optional<Address> address = context_.layout.address_of(position);
      const auto chunk = chunk_at<ValueChunk<Value>>(*values, address);
      if (!address || !chunk) return Measure::none;
      for (const auto& entry : (*chunk)[address->row]) {
        if (entry.bit == address->bit) return entry.value;
      }
      return Measure::none;
    };
  }

  SweepContext context_;
  const Plan& plan_;
  int top_;     // The start's weight. No heavier position can be reached.
  int middle_;  // The heaviest weight of the light half.
  std::vector<Layer> layers_;
  std::vector<LayerTally> winning_tallies_;
  bool has_heavy_ = false;
  bool has_winning_ = false;
  double values_needed_ = 0;
};

}  // namespace

std::unique_ptr<Space> make_dense_space(const SpaceContext& context, const Plan& plan) {
  return std::make_unique<DenseSpace>(context, plan);
}

}  // namespace game::peg
