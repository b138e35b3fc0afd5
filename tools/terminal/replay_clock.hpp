#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace game::tools {

/// Steps through the moves so far, at a pace that can be followed.
class ReplayClock {
 public:
  /// The moves shown, while a replay runs.
  std::optional<std::size_t> shown;

  /// Starts a replay, or stops the one that runs.
  void toggle() {
    shown = shown ? std::nullopt : std::optional<std::size_t>(0);
    hold(1);
  }

  /// Goes on a move if it is time, and stops after the last. Returns whether it did either.
  bool tick(std::size_t moves) {
    if (!shown || Clock::now() < next_) return false;
    if (++*shown > moves) shown.reset();
    hold(1);
    return true;
  }

  void hold(int beats) { next_ = Clock::now() + beats * std::chrono::milliseconds(600); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_;
};

}  // namespace game::tools
