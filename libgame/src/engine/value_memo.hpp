#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/score.hpp"

namespace game::checkers {

/// The latest values of positions, by their keys. A search values most positions again at its next
/// depth. It is small enough to stay in the second cache, and changes only the speed.
/// Threads share it, since each meets the positions that the others have valued.
class ValueMemo {
 public:
  void reserve(std::size_t bytes, std::size_t threads = 1) {
    const std::size_t size =
        std::bit_floor(std::min(bytes, most_bytes_a_thread * threads) / sizeof(std::uint64_t));
    if (size > slots_.size()) slots_ = Slots(size);
  }

  void clear() {
    for (auto& slot : slots_) slot.store(0, std::memory_order_relaxed);
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[index_of(key)]); }

  [[nodiscard]] std::optional<Score> find(std::uint64_t key) const {
    const std::uint64_t slot = slots_[index_of(key)].load(std::memory_order_relaxed);
    if ((slot ^ key) >> 16 != 0) return std::nullopt;
    return Score(static_cast<std::int16_t>(slot));
  }

  void store(std::uint64_t key, Score value) {
    const std::uint64_t slot = key >> 16 << 16 | static_cast<std::uint16_t>(value.value());
    slots_[index_of(key)].store(slot, std::memory_order_relaxed);
  }

 private:
  using Slots = std::vector<std::atomic<std::uint64_t>>;

  static constexpr std::size_t most_bytes_a_thread = 256 << 10;

  // The index holds the key's low bits, and the slot its high 48 above the value.
  [[nodiscard]] std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

  Slots slots_ = Slots(1);
};

}  // namespace game::checkers
