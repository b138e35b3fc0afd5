#include "peg/space/dense/dense_space.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <optional>

#include "peg/space/dense/bundle.hpp"
#include "peg/space/dense/crossings.hpp"
#include "peg/space/dense/measured.hpp"
#include "peg/space/dense/orbit_census.hpp"
#include "peg/space/dense/path_sweep.hpp"
#include "peg/space/dense/ranks.hpp"
#include "peg/space/dense/winning_set.hpp"

namespace game::peg {
namespace {

class DenseSpace final : public Space {
 public:
  DenseSpace(const SpaceContext& context, const Plan& plan)
      : context_(context, plan),
        plan_(plan),
        legal_(context.problem.board),
        top_(plan.top),
        winning_(context_) {}

  void tally_reachable(Tally tally, Levels& levels) override {
    LayerTally total;
    if (tally == Tally::games) {
      tally_games(total);
    } else if (const auto census = has_halves() ? std::nullopt : census_by_orbit(context_)) {
      total = census->reachable;
      winning_tally_ = census->winning;
      solutions_ = census->solutions;
    } else {
      winning_.sweep_reachable(&total, {});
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
    const LayerTally total = winning_tally_ ? *winning_tally_ : winning_.tally();
    for (std::size_t pegs = 0; pegs < levels.size(); ++pegs) {
      levels[pegs].winning = total.positions[pegs];
      levels[pegs].winning_classes = classes(total, pegs);
    }
  }

  bool is_winning(Position position) override { return winning_.contains(position); }

  Count count_solutions() override {
    if (solutions_) return *solutions_;
    const Position start = context_.problem.start;
    if (!has_halves()) return to_count(count_paths(Direction::backward, {&start, 1})(start));
    const std::vector<Count> by_goal = count_from_half();
    return std::accumulate(by_goal.begin(), by_goal.end(), Count());
  }

  std::vector<Solutions> count_by_finish(Position start,
                                         std::span<const Position> finishes) override {
    std::vector<Solutions> found = solutions_by_bundle(context_);
    if (!found.empty()) return found;
    if (!has_halves() || !is_winning(start)) return Space::count_by_finish(start, finishes);
    const std::vector<Count> by_goal = count_from_half();
    for (std::size_t goal = 0; goal < by_goal.size(); ++goal) {
      const std::vector<Position>& alike = winning_.mirror()->goals[goal].finishes;
      for (const Position finish : alike)
        found.push_back({start, finish, to_count(to_wide(by_goal[goal]) / alike.size())});
    }
    return found;
  }

  Lookup<Wide> count_paths(Direction direction, std::span<const Position> wanted) override {
    return measure("solutions", PathCount(), direction, wanted);
  }

  double win_chance(std::span<const Position> finishes) override {
    // A whole sweep takes less room.
    const auto chance = has_halves() ? if_room([&] { return chance_from_half(); }) : std::nullopt;
    if (chance) return *chance;
    const RandomPlay rule(context_.problem, legal_);
    return sum_at(finishes, measure("random play", rule, Direction::forward, finishes));
  }

  Lookup<std::optional<int>> fewest_moves() override {
    prepare_for_values(top_ + 1);
    const std::span<const Layer> winning = winning_.layers();
    const FewestMoves rule(context_.problem.board);
    Measured<FewestMoves> values(context_, rule, Direction::forward);
    const auto ranks = std::make_shared<std::vector<Layer>>(top_ + 1);
    Arena arena(context_.pool);
    for_weights(context_, "fewest moves", top_, 0, [&](int weight) {
      values.compute(weight, winning[weight]);
      (*ranks)[weight] = ranks_of(context_, arena, rule, weight, values.layers()[weight]);
      if (weight + plan_.reach <= top_) values.drop(weight + plan_.reach);
    });
    return [this, ranks](Position position) {
      return FewestMoves::moves(value_at<std::uint64_t>(context_, *ranks, position));
    };
  }

  [[nodiscard]] MemoryBudget& budget() const override { return context_.budget; }

  [[nodiscard]] std::vector<double> winning_by_layer() const override {
    return winning_.stored_by_layer();
  }

 private:
  // Burnside's lemma: the classes are the mean, over the symmetries, of the positions each keeps.
  [[nodiscard]] std::uint64_t classes(const LayerTally& tally, std::size_t pegs) const {
    assert((tally.positions[pegs] + tally.unmoved[pegs]) % plan_.symmetries.size() == 0);
    return (tally.positions[pegs] + tally.unmoved[pegs]) / plan_.symmetries.size();
  }

  [[nodiscard]] bool has_finish(int weight) const {
    const std::vector<Address>& finishes = context_.backward.seeds;
    return std::any_of(finishes.begin(), finishes.end(),
                       [&](const Address& finish) { return finish.weight == weight; });
  }

  [[nodiscard]] bool has_halves() const { return winning_.mirror() && 2 * top_ > plan_.all_weight; }

  // Measures the heavy half, and returns what `cross` makes of its last layers.
  template <class Measure>
  auto from_half(std::string_view stage, const Measure& rule, auto cross) {
    prepare_for_values(plan_.reach + 1);
    Measured<Measure> values(context_, rule, Direction::forward);
    values.compute_heavy_half(stage, winning_.heavy_layers());
    return cross(context_, *winning_.mirror(), values.layers());
  }

  std::vector<Count> count_from_half() {
    return from_half("solutions", PathCount(), count_crossings);
  }

  double chance_from_half() {
    const RandomPlayBothWays rule(context_.problem, legal_);
    return from_half("random play", rule, sum_chance_crossings);
  }

  void tally_games(LayerTally& total) {
    PathSweep paths(context_);
    winning_.sweep_reachable(&total, [&](int weight, const Layer& reachable) {
      paths.compute(weight, reachable, total);
      const int spent = weight + plan_.reach;
      if (spent <= top_ && !has_finish(spent)) paths.drop(spent);
    });
    solutions_ = 0;
    for (const Position finish : plan_.finishes) *solutions_ += paths.at(finish);
  }

  // Finds the winning set. The number of values is then known, so a sweep that cannot fit need not
  // begin.
  void prepare_for_values(int layers_kept) {
    winning_.heavy_layers();
    const double least = widest_window(winning_by_layer(), layers_kept) * least_entry_bytes;
    if (!context_.folder.exists() && least > static_cast<double>(context_.budget.limit()))
      throw OverBudget();
  }

  template <class Measure, class Value = typename Measure::Value>
  Lookup<Value> measure(std::string_view stage, Measure rule, Direction direction,
                        std::span<const Position> wanted) {
    prepare_for_values(wanted.empty() ? top_ + 1 : plan_.reach + 1);
    const std::span<const Layer> winning = winning_.layers();
    const auto values = std::make_shared<Measured<Measure>>(context_, rule, direction);
    values->compute_all(stage, winning, wanted);
    return [values](Position position) { return values->at(position); };
  }

  SweepContext context_;
  const Plan& plan_;
  JumpCounter legal_;
  int top_;
  WinningSet winning_;
  // If the count of the reachable positions has found them on its way.
  std::optional<LayerTally> winning_tally_;
  std::optional<Count> solutions_;
};

}  // namespace

std::unique_ptr<Space> make_dense_space(const SpaceContext& context, const Plan& plan) {
  return std::make_unique<DenseSpace>(context, plan);
}

}  // namespace game::peg
