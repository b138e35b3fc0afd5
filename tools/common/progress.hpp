#pragma once

#include <chrono>
#include <string>

#include "common/command_line.hpp"
#include "game/work.hpp"

namespace game::tools {

/// One line on standard error, if that is a terminal, that shows how far long work has come.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Reports here, with the threads that --threads asks for.
  Work work(const Arguments& arguments);

  /// Call before writing to the terminal.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  void show(const Progress& progress);

  bool is_terminal_;
  bool is_shown_ = false;
  std::string stage_;
  double stage_start_fraction_ = 0;
  Clock::time_point stage_start_;
  Clock::time_point next_update_;
};

Option threads_option();

}  // namespace game::tools
