#pragma once

#include <span>
#include <string_view>

#include "game/record.hpp"

namespace game::record {

struct Rule {
  std::string_view name;
  Severity severity;
  std::string_view explanation;
};

std::span<const Rule> rules();

/// Throws `Error` for an unknown name.
const Rule& rule_named(std::string_view name);

// Real records stay far below these.
constexpr std::size_t max_nesting = 256;
constexpr std::size_t max_token_bytes = 1 << 20;
constexpr std::size_t max_game_bytes = 8 << 20;
constexpr std::size_t max_tags = 1000;
constexpr std::size_t max_findings_per_game = 1000;

}  // namespace game::record
