#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace game::checkers {

/// What the threads of one search share besides the table and the memo. All search the same tree,
/// and each puts off a move that another is busy with, so that it later finds the answer in the
/// table.
class Team {
 public:
  std::atomic<std::uint64_t> nodes = 0;

  [[nodiscard]] bool is_busy_with(std::uint64_t key) const {
    return busy_[key % slots].load(std::memory_order_relaxed) == key;
  }
  void begin(std::uint64_t key) { busy_[key % slots].store(key, std::memory_order_relaxed); }
  void end(std::uint64_t key) { busy_[key % slots].store(0, std::memory_order_relaxed); }

 private:
  static constexpr std::size_t slots = 4096;

  alignas(64) std::array<std::atomic<std::uint64_t>, slots> busy_{};
};

}  // namespace game::checkers
