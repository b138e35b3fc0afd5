#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <new>
#include <optional>
#include <utility>

namespace game {

/// A refusal by a budget. It is a `std::bad_alloc`, so one handler can also serve the system's.
struct OverBudget : std::bad_alloc {};

/// The result of `compute()`, unless that passes the budget.
auto if_room(const auto& compute) -> std::optional<decltype(compute())> {
  try {
    return compute();
  } catch (const OverBudget&) {
    return std::nullopt;
  }
}

/// Counts the bytes that a job holds, so that it is refused before the system kills it.
class MemoryBudget {
 public:
  /// Bytes that count against a budget for as long as this lives.
  class Lease {
   public:
    Lease() = default;
    Lease(Lease&& other) noexcept
        : budget_(other.budget_), bytes_(std::exchange(other.bytes_, 0)) {}
    Lease& operator=(Lease&& other) noexcept {
      std::swap(budget_, other.budget_);
      std::swap(bytes_, other.bytes_);
      return *this;
    }
    ~Lease() {
      if (bytes_ != 0) budget_->used_ -= bytes_;
    }

   private:
    friend MemoryBudget;
    Lease(MemoryBudget* budget, std::uint64_t bytes) : budget_(budget), bytes_(bytes) {}

    MemoryBudget* budget_ = nullptr;
    std::uint64_t bytes_ = 0;
  };

  /// A `limit` of 0 is no limit.
  explicit MemoryBudget(std::uint64_t limit)
      : limit_(limit == 0 ? std::numeric_limits<std::int64_t>::max() : limit) {}

  /// Throws `OverBudget` past the limit.
  [[nodiscard]] Lease lease(std::uint64_t bytes) {
    Lease result(this, bytes);
    if (used_.fetch_add(bytes) + bytes > limit_) throw OverBudget();
    return result;
  }

  [[nodiscard]] bool has_room(std::uint64_t bytes) const { return used_ + bytes <= limit_; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  [[nodiscard]] std::uint64_t used() const { return used_; }

  /// The part of `used` that a pool holds for reuse.
  std::atomic<std::uint64_t> spare = 0;

 private:
  std::uint64_t limit_;
  std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace game
