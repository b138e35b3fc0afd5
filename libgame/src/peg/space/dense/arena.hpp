#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "support/memory_budget.hpp"

namespace game::peg {

/// Memory that stays mapped for as long as someone holds this.
using Slab = std::shared_ptr<std::byte>;

/// Maps slabs, in huge pages where it can, and reuses those that come back: a fresh page costs more
/// to fault in than to fill with rows. It must outlive its slabs.
class SlabPool {
 public:
  /// Past the budget, `take` gives null if `may_decline`, and otherwise throws `std::bad_alloc`.
  SlabPool(MemoryBudget& budget, bool may_decline);
  ~SlabPool();

  [[nodiscard]] std::size_t slab_bytes() const { return slab_bytes_; }
  /// At least `bytes`, and at least `slab_bytes()`.
  Slab take(std::size_t bytes);
  /// Gets a spare slab ready, if memory is plentiful. Otherwise all the threads that write to a
  /// fresh one would wait while it is cleared.
  void look_ahead();
  /// Unmaps spare slabs until the budget has room for `bytes`, or there are no more.
  void give_way(std::uint64_t bytes);

 private:
  class Mapping;

  MemoryBudget& budget_;
  bool may_decline_;
  std::size_t slab_bytes_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Mapping>> spare_;
};

/// Cuts slabs into the chunks of one sweep's layers, which are dropped in about the order made.
class Arena {
 public:
  explicit Arena(SlabPool& pool) : pool_(pool) {}

  /// Room for `bytes`, aligned to a row, that lasts as long as `owner` holds its slabs.
  /// Null if the pool declines. Safe to call from many threads.
  std::byte* allocate(std::size_t bytes, std::vector<Slab>& owner);

 private:
  SlabPool& pool_;
  std::mutex mutex_;
  Slab slab_;
  std::size_t used_ = 0;
};

/// Copies a unit to the room that an `Arena` gave it.
void copy_unit(std::span<const std::byte> unit, std::byte* room);

}  // namespace game::peg
