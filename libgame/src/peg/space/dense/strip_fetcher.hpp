#pragma once

// Main memory delivers strips more slowly than they are added. So those of later pulls are
// fetched during all the work on a row, at an even pace.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "peg/space/dense/strip_chunk.hpp"

namespace game::peg {

class StripFetcher {
  static constexpr std::size_t piece = 32;
  static constexpr std::size_t capacity = 2048;  // Further lines are left out.
  static constexpr int fraction_bits = 32 - std::countr_zero(capacity);  // So a place wraps round.

 public:
  static constexpr std::size_t line = 64;

  /// Goes through the list once in a given number of steps. A further step does no harm.
  class Pace {
   public:
    Pace(const StripFetcher& fetcher, std::size_t steps)
        : lines_(fetcher.lines_.data()), step_((fetcher.size_ << fraction_bits) / (steps + 1)) {}

    void step() {
      __builtin_prefetch(std::bit_cast<const void*>(lines_[place_ >> fraction_bits]));
      place_ += step_;
    }

   private:
    const std::uintptr_t* lines_;
    std::uint32_t step_;
    std::uint32_t place_ = 0;
  };

  void clear() { size_ = 0; }

  void add(StripRow row) {
    const auto first = reinterpret_cast<std::uintptr_t>(row.bytes);
    const std::size_t lines = (first % line + row.size() + line - 1) / line;
    if (size_ + lines + piece >= capacity) return;
    // Whole pieces are written with a few vectors. They pass the row's end, so they are numbers.
    std::uintptr_t* next = &lines_[size_];
    for (std::uintptr_t from = first; from < first + lines * line;
         from += piece * line, next += piece) {
      for (std::size_t i = 0; i < piece; ++i) next[i] = from + i * line;
    }
    size_ += lines;
  }

 private:
  std::array<std::uintptr_t, capacity> lines_{};
  std::size_t size_ = 0;
};

}  // namespace game::peg
