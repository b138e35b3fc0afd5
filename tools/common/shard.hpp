#pragma once

#include <cstdint>

#include "common/command_line.hpp"

namespace game::tools {

/// One of several machines' share of numbered jobs.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  /// Jobs count from 0.
  [[nodiscard]] bool has(std::uint64_t job) const { return job % count + 1 == index; }
};

/// --shard I/N, or everything.
Shard read_shard(const Arguments& arguments);

}  // namespace game::tools
