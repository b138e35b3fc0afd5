#include "peg/space/dense/crossings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "peg/space/dense/products.hpp"
#include "peg/space/dense/rim_steps.hpp"
#include "peg/space/dense/value_pulls.hpp"

namespace game::peg {
namespace {

// The jumps into one light layer.
struct CrossedLayer {
  int weight;
  int mirror_weight;
  std::vector<Layer> paths;  // From `mirror_weight` up.

  [[nodiscard]] bool is_half() const { return weight == mirror_weight; }
  [[nodiscard]] bool counts_twice(const RowJump& jump) const {
    return weight < mirror_weight && weight + jump.source_offset > mirror_weight;
  }
};

struct Tables {
  Tables(SweepContext& context, const JumpTable& goal)
      : forward(context.value_tables(Direction::forward)),
        in_place(context.layout, {context.layout, {0}, false}),
        image_maps(context.layout, goal) {}

  const ValueTables& forward;
  JumpTable in_place;
  CellMaps image_maps;  // For any pseudo-jumps.
};

// One worker's part of the sums. A row of `Wide` values is read as 64-bit words where it can be.
template <class Value>
class Crossings {
 public:
  Crossings(const SweepContext& context, std::span<const JumpTable* const> goals,
            const Tables& tables)
      : layout_(context.layout),
        rim_steps_(tables.forward.rim_steps),
        jumps_(layout_, context.forward, tables.forward.maps),
        in_place_(layout_, tables.in_place, tables.image_maps) {
    for (const JumpTable* goal : goals) after_.emplace_back(layout_, *goal, tables.image_maps);
  }

  void add_unit(const CrossedLayer& layer, std::size_t block, ChunkBuffer& buffer) {
    const Block& own = layout_.blocks()[block];
    const std::span<const InnerPattern> rows = layout_.rows_of(own, layer.weight);
    const auto rows_that = [&](auto test) {
      return [&rows, test](std::size_t word) {
        std::uint64_t some = 0;
        for (std::size_t row = 64 * word; row < std::min(64 * word + 64, rows.size()); ++row)
          some |= std::uint64_t{test(row)} << row % 64;
        return some;
      };
    };
    for (ValuePulls& after : after_)
      after.plan(layer.weight, block, layer.paths, buffer,
                 rows_that([](std::size_t) { return true; }));
    if (!any_goal([](const ValuePulls& after) { return after.has_sources(); })) return;
    const auto can_finish = [&](std::size_t row) {
      return any_goal([&](const ValuePulls& after) { return after.has_sources(row); });
    };
    ValuePulls& before = is_summed(layer) ? in_place_ : jumps_;
    before.plan(layer.weight, block, layer.paths, buffer, rows_that(can_finish));
    ProductSums sums{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (!can_finish(row) || !before.has_sources(row)) continue;
      const PositionClass rim_class = layout_.rim_class(own, rows[row]);
      if constexpr (std::is_same_v<Value, Wide>) {
        if (before.is_narrow() &&
            !any_goal([&](const ValuePulls& after) { return !after.is_narrow(); })) {
          add_row(layer, row, rim_class, narrow_cells_, sums);
          continue;
        }
      }
      add_row(layer, row, rim_class, cells_, sums);
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
      if (sums[i] != 0) tally_.crossings[i] += times(to_count(sums[i]), bit(own.images_log2));
    }
  }

  LayerTally take_tally() { return std::exchange(tally_, {}); }

 private:
  // Whether what the jumps bring can be told from the layer's own values. Chances are no plain
  // sums.
  static bool is_summed(const CrossedLayer& layer) { return layer.is_half() && !IsChance<Value>; }

  bool any_goal(auto test) const { return std::any_of(after_.begin(), after_.end(), test); }

  template <class Cell>
  void add_row(const CrossedLayer& layer, std::size_t row, PositionClass rim_class,
               Cells<Cell>& cells, ProductSums& sums) const {
    for (const ValuePulls& after : after_)
      for_each_entry<Cell>(after, row,
                           [&](std::size_t cell, const Cell&) { cells[cell] = Cell{}; });
    if (is_summed(layer)) {
      undo_rim_steps(row, rim_steps_.of(rim_class), cells);
    } else {
      pull_jumps(layer, row, cells);
    }
    for (std::size_t goal = 0; goal < after_.size(); ++goal) {
      Products<Cell> products;
      for_each_entry<Cell>(after_[goal], row, [&](std::size_t cell, const Cell& onward) {
        products.add(cells, cell, onward);
      });
      products.add_to(sums, goal);
    }
  }

  // At most half of the jumps can lead into one position, so doubling them wraps no cell.
  template <class Cell>
  void pull_jumps(const CrossedLayer& layer, std::size_t row, Cells<Cell>& cells) const {
    jumps_.for_each_source<Cell>(row, [&](const RowJump& jump, const Symmetry&) {
      const int doublings = layer.counts_twice(jump) ? 1 : 0;
      return [&, doublings](std::size_t cell, const Cell& value) {
        if constexpr (IsChance<Cell>) {
          cells[cell] += value * static_cast<double>(1 + doublings);
        } else {
          cells[cell] += value << doublings;
        }
      };
    });
  }

  // The layer of half the weight has been summed already. What the jumps into it brought is its
  // counts, less what came along the rim.
  template <class Cell>
  void undo_rim_steps(std::size_t row, const RimSteps::OfClass steps, Cells<Cell>& cells) const {
    for_each_entry<Cell>(in_place_, row, [&](std::size_t cell, const Cell& value) {
      if (cell >= Row::bits) return;
      cells[cell] += value;
      steps.for_each(cell, [&](std::size_t target, Hop) { cells[target] -= value; });
    });
  }

  template <class Cell>
  static void for_each_entry(const ValuePulls& pulls, std::size_t row, auto visit) {
    pulls.for_each_source<Cell>(row, [&](const RowJump&, const Symmetry&) { return visit; });
  }

  const Layout& layout_;
  const RimSteps& rim_steps_;
  ValuePulls jumps_;
  ValuePulls in_place_;
  std::vector<ValuePulls> after_;  // By goal.
  Cells<std::uint64_t> narrow_cells_{};
  Cells<Value> cells_{};
  LayerTally tally_;
};

template <class Value>
using Parts = std::vector<std::unique_ptr<Crossings<Value>>>;

template <class Value>
void sum_layer(SweepContext& context, const CrossedLayer& layer, const Parts<Value>& parts,
               LayerTally& tally) {
  const auto blocks = context.layout.blocks_of(layer.weight);
  context.workers.for_shares(blocks.second - blocks.first, 2, [&](Workers::Share share) {
    for (std::size_t i = share.begin; i < share.end; ++i) {
      context.buffers[share.worker].clear();
      run_tuned(context.instructions, [&] {
        parts[share.worker]->add_unit(layer, blocks.first + i, context.buffers[share.worker]);
      });
    }
  });
  for (const auto& part : parts) tally += part->take_tally();
}

template <class Value>
LayerTally sum_crossings(SweepContext& context, std::span<const JumpTable* const> goals,
                         std::span<const Layer> paths) {
  const Layout& layout = context.layout;
  const Tables tables(context, *goals[0]);
  Parts<Value> parts(context.workers.size());
  for (auto& part : parts) part = std::make_unique<Crossings<Value>>(context, goals, tables);

  const int all = layout.plan().all_weight;
  LayerTally tally;
  for (int weight = all / 2; weight >= 0 && all - 2 * weight <= layout.plan().reach; --weight) {
    CrossedLayer layer{weight, all - weight, {paths.begin(), paths.end()}};
    std::fill_n(layer.paths.begin(), std::min<std::size_t>(all - weight, paths.size()), Layer());
    context.step(fmt::format("crossings {}", weight), &tally, [&](LayerTally* added) {
      sum_layer(context, layer, parts, *added);
      return Layer();
    });
  }
  return tally;
}

template <class Value>
auto sum_goal_crossings(SweepContext& context, const Mirror& mirror, std::span<const Layer> paths) {
  std::vector<const JumpTable*> goals;
  goals.reserve(mirror.goals.size());
  for (const Mirror::Goal& goal : mirror.goals) goals.push_back(&goal.jumps);
  return sum_crossings<Value>(context, goals, paths).crossings;
}

template <class Value>
auto sum_lane_crossings(SweepContext& context, std::span<const Layer> paths) {
  const JumpTable mirror(context.layout, {context.layout, {0}, true});
  const std::array goals{&mirror};
  return sum_crossings<Value>(context, goals, paths).crossings;
}

}  // namespace

std::vector<Count> count_crossings(SweepContext& context, const Mirror& mirror,
                                   std::span<const Layer> paths) {
  const auto sums = sum_goal_crossings<Wide>(context, mirror, paths);
  return {sums.begin(), sums.begin() + std::ssize(mirror.goals)};
}

double sum_chance_crossings(SweepContext& context, const Mirror& mirror,
                            std::span<const Layer> chances) {
  const auto sums = sum_goal_crossings<ChancePair>(context, mirror, chances);
  double chance = 0;
  for (std::size_t i = sums.size(); i-- != 0;)
    chance +=
        std::ldexp(static_cast<double>(to_wide(sums[i])), Products<ChancePair>::exponent_of(i));
  return chance;
}

Count count_pair_crossings(SweepContext& context, std::span<const Layer> paths) {
  return to_count(to_wide(sum_lane_crossings<LanePair>(context, paths)[0]) / 2);
}

// A jump that was counted for its images, or for its mirror, gave them its own lanes. Theirs are
// the same in another order, and the mean over all orders puts that right.
LaneCounts count_lane_crossings(SweepContext& context, std::span<const Layer> paths) {
  const Plan& plan = context.layout.plan();
  const auto sums = sum_lane_crossings<Lanes>(context, paths);
  LaneCounts counts{};
  for (std::size_t from = 0; from < plan.starts.size(); ++from) {
    for (std::size_t to = 0; to < plan.starts.size(); ++to) {
      Count total;
      for (const auto& [in_use, lane] : plan.lane_orders) {
        if (in_use == 0) continue;
        total +=
            sums[lane[from] * Lanes::size + lane[to]] + sums[lane[to] * Lanes::size + lane[from]];
      }
      counts[from][to] = to_count(to_wide(total) / (2 * plan.folded.size()));
    }
  }
  return counts;
}

}  // namespace game::peg
