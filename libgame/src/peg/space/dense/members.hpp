#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>

#include "peg/space/dense/bit_list.hpp"
#include "peg/space/dense/rim_steps.hpp"
#include "peg/space/dense/value_chunk.hpp"

namespace game::peg {

/// The positions of a row, by falling height, so that every step along the rim leads to a later
/// one.
class Members {
 public:
  /// Calls `visit(bit)` for each, in another order.
  template <class Visit>
  void list(const Row& bits, const RimSteps& steps, PositionClass rim_class, Visit visit) {
    RowBit* next = all_.data();
    for (std::size_t tier = steps.tiers(); tier-- != 0;) {
      std::uint64_t ends = list_starts;
      const std::uint8_t* heights = steps.heights_in_tier(rim_class);
      for (const RowBit index : listed_.of(bits & steps.tier(rim_class, tier))) {
        visit(index);
        const int field = field_bits * heights[index];
        by_height_[ends >> field & field_mask] = index;
        ends += bit(field);
      }
#pragma GCC unroll 8
      for (int height = RimSteps::tier_size - 1; height >= 0; --height) {
        const std::size_t end = ends >> field_bits * height & field_mask;
        higher_[height] = next - all_.data();
        next = append(height * list_room, end, next);
      }
    }
    size_ = next - all_.data();
    std::fill_n(next, ValueRow::batch, ValueRow::no_bit);
  }

  /// A batch of `ValueRow::no_bit` follows them.
  [[nodiscard]] std::span<const RowBit> all() const { return {all_.data(), size_}; }
  /// How many are higher than a height of the first tier.
  [[nodiscard]] std::size_t higher_than(int height) const { return higher_[height]; }

 private:
  static constexpr std::size_t piece = 32;  // Copied whole, which a branch would mispredict.
  static constexpr std::size_t list_room = Row::bits + piece;

  // The ends of a tier's lists are the fields of one word. In memory, each would wait for the last.
  static constexpr int field_bits = 12;
  static constexpr std::uint64_t field_mask = bit(field_bits) - 1;
  static constexpr std::uint64_t list_starts = [] {
    std::uint64_t starts = 0;
    for (int height = 0; height < RimSteps::tier_size; ++height)
      starts |= std::uint64_t{list_room} * height << field_bits * height;
    return starts;
  }();
  static_assert(RimSteps::tier_size * field_bits <= 64 &&
                RimSteps::tier_size * list_room <= field_mask);

  RowBit* append(std::size_t first, std::size_t end, RowBit* next) const {
    std::size_t copied = 0;
    do {
      std::memcpy(next + copied, &by_height_[first + copied], piece * sizeof(RowBit));
    } while (first + (copied += piece) < end);
    return next + (end - first);
  }

  BitList listed_;
  std::array<RowBit, RimSteps::tier_size * list_room> by_height_{};
  std::array<RowBit, list_room> all_{};
  std::size_t size_ = 0;
  std::array<std::size_t, RimSteps::tier_size> higher_{};
};

}  // namespace game::peg
