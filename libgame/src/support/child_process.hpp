#pragma once

#include <sys/types.h>

#include <atomic>
#include <chrono>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace game {

/// A shell command that is talked to a line at a time. It and all that it starts end with this.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;
  enum class Status { ok, ended, late, flooded };

  static constexpr std::size_t max_line = 1 << 16;

  /// Waiting throws `Stopped` once `*stop` is set; `stop` may be null.
  ChildProcess(const std::string& command, const std::atomic<bool>* stop);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  Status write(std::string_view text, Deadline deadline);
  Status read_line(std::string& line, Deadline deadline);

 private:
  bool wait_for(short event, Deadline deadline);

  Descriptor socket_;
  pid_t id_ = 0;
  const std::atomic<bool>* stop_;
  std::string unread_;
};

}  // namespace game
