#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "game/work.hpp"

namespace game {

/// The threads, progress callback and stop flag of one job. The only user of TBB's slow headers.
class Workers {
 public:
  /// A share of a loop. No two concurrent shares have the same `worker`, which is below `size()`.
  struct Share {
    std::size_t begin;
    std::size_t end;
    std::size_t worker;
  };

  explicit Workers(Work work);
  ~Workers();

  [[nodiscard]] std::size_t size() const { return size_; }

  /// Covers [0, count) in parallel, with shares of at least about `grain` indices.
  /// Throws `Stopped` if the job is told to stop.
  void for_shares(std::size_t count, std::size_t grain, const std::function<void(Share)>& body);

  void report(std::string_view stage, double fraction) const;
  [[nodiscard]] bool stop_requested() const { return work_.stop != nullptr && *work_.stop; }
  void throw_if_stopped() const;

 private:
  struct Arena;

  Work work_;
  std::size_t size_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace game
