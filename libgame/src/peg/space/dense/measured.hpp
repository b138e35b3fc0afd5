#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <typeinfo>
#include <utility>
#include <vector>

#include "peg/space/dense/value_sweep.hpp"

namespace game::peg {

/// The value of `position` among layers of `ValueChunk`s, or 0 if it has none.
template <class Value>
Value value_at(SweepContext& context, std::span<const Layer> layers, Position position) {
  Value found = 0;
  const std::optional<Address> address = context.layout.address_of(position);
  if (!address) return found;
  const auto chunk = chunk_at<ValueChunk>(context.layout, layers, *address, context.buffers[0]);
  if (!chunk) return found;
  (*chunk)[address->row].template for_each<Value>([&](std::size_t index, Value value) {
    if (index == address->bit) found = value;
  });
  return found;
}

/// The layers of a measure, as they are computed and dropped.
template <class Measure>
class Measured {
 public:
  using Value = typename Measure::Value;

  Measured(SweepContext& context, Measure measure, Direction direction)
      : context_(context),
        direction_(direction),
        measure_(std::move(measure)),
        sweep_(context, measure_, direction),
        layers_(context.layout.plan().layer_bytes.size()) {}

  void compute(int weight, const Layer& positions) {
    layers_[weight] = context_.step(step_name(weight), nullptr, [&](LayerTally* /*added*/) {
      return sweep_.compute(weight, layers_, positions);
    });
  }

  /// Over all layers. It keeps those of the `wanted` positions, or all if none is named.
  void compute_all(std::string_view stage, std::span<const Layer> positions,
                   std::span<const Position> wanted) {
    const Plan& plan = context_.layout.plan();
    std::vector<bool> is_kept(plan.top + 1, wanted.empty());
    for (const Position position : wanted)
      is_kept[std::min(plan.weight(position), plan.top)] = true;
    const bool forward = direction_ == Direction::forward;
    for_weights(context_, stage, forward ? plan.top : 0, forward ? 0 : plan.top, [&](int weight) {
      compute(weight, positions[weight]);
      const int spent = forward ? weight + plan.reach : weight - plan.reach;
      if (spent >= 0 && spent <= plan.top && !is_kept[spent]) drop(spent);
    });
  }

  /// Forward over the layers of at least half of all weight. It keeps those that a crossing needs.
  void compute_heavy_half(std::string_view stage, std::span<const Layer> positions) {
    const Plan& plan = context_.layout.plan();
    for_weights(context_, stage, plan.top, (plan.all_weight + 1) / 2, [&](int weight) {
      if (weight + plan.reach < plan.top) drop(weight + plan.reach + 1);
      compute(weight, positions[weight]);
    });
  }

  void drop(int weight) { layers_[weight] = {}; }
  [[nodiscard]] std::span<const Layer> layers() const { return layers_; }

  [[nodiscard]] Value at(Position position) const {
    return value_at<Value>(context_, layers_, position);
  }

 private:
  // It changes with the measure.
  [[nodiscard]] std::string step_name(int weight) const {
    return fmt::format("values {} {} {}", typeid(Measure).name(), static_cast<int>(direction_),
                       weight);
  }

  SweepContext& context_;
  Direction direction_;
  Measure measure_;
  ValueSweep<Measure> sweep_;
  std::vector<Layer> layers_;
};

}  // namespace game::peg
