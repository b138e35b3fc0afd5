#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "peg/space/dense/jump_table.hpp"
#include "peg/space/measures.hpp"

namespace game::peg {

/// The jumps along the rim, which lead from one bit of a row to another.
class RimSteps {
 public:
  /// Every bit has the same number of batches, so that walking them costs no mispredicted branch.
  /// The padding leads past the row.
  static constexpr std::size_t batch = 4;
  /// The bits of least height, which are the most, take only so many.
  static constexpr std::size_t few = 2;

  /// Those of the rows whose rim has one class.
  struct OfClass {
    const RowBit* targets;
    const Hop* hops;  ///< Most measures never read them.
    std::size_t per_bit;

    /// The same as `for_each`, for a bit of at most the `low_height`.
    template <class Visit>
    void for_each_of_few(std::size_t index, Visit visit) const {
      for (std::size_t k = 0; k < few; ++k)
        visit((targets + index * per_bit)[k], hops[index * per_bit + k]);
    }

    /// Calls `visit(target, hop)` for each step from a bit.
    template <class Visit>
    void for_each(std::size_t index, Visit visit) const {
      const std::size_t first = index * per_bit;
      const auto visit_batch = [&](std::size_t from) {
#pragma GCC unroll 4
        for (std::size_t k = 0; k < batch; ++k) visit((targets + from)[k], hops[from + k]);
      };
      visit_batch(first);
      for (std::size_t more = batch; more < per_bit; more += batch) visit_batch(first + more);
    }
  };

  RimSteps(const Layout& layout, const JumpTable& jumps);

  [[nodiscard]] OfClass of(PositionClass rim_class) const {
    const std::size_t first = rim_class * Row::bits * per_bit_;
    return {&targets_[first], &hops_[first], per_bit_};
  }

  /// A bit's height is the most steps that can follow one another from it. So many heights, from
  /// the least, make a tier.
  static constexpr int tier_size = 5;

  /// No bit up to this height, which is in the first tier, has more than a `few` steps.
  [[nodiscard]] int low_height() const { return low_height_; }
  [[nodiscard]] std::size_t tiers() const { return tiers_.size(); }
  [[nodiscard]] const Row& tier(PositionClass rim_class, std::size_t number) const {
    return tiers_[number][rim_class];
  }
  /// For each bit.
  [[nodiscard]] const std::uint8_t* heights_in_tier(PositionClass rim_class) const {
    return &heights_[rim_class * Row::bits];
  }

 private:
  std::size_t per_bit_ = batch;
  std::vector<RowBit> targets_;  // By class and bit.
  std::vector<Hop> hops_;
  std::vector<std::uint8_t> heights_;
  int low_height_ = tier_size - 1;
  std::vector<RimMasks> tiers_;
};

}  // namespace game::peg
