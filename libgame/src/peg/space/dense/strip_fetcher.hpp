#pragma once

// Main memory delivers strips more slowly than they are added. So those of the next
// row are fetched during all the work on this one, at an even pace.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "peg/space/dense/limb_chunk.hpp"

namespace game::peg {

class StripFetcher {
  static constexpr std::size_t line = 64;
  static constexpr std::size_t capacity = 1024;  // Further lines are left out.
  static constexpr int fraction_bits = 32 - std::countr_zero(capacity);  // So a place wraps round.

 public:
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

  void add(StoredPlane plane) {
    constexpr std::size_t most_lines = Row::bits * limb_bytes / line;
    if (size_ + most_lines + 1 >= capacity) return;
    const auto first = reinterpret_cast<std::uintptr_t>(plane.strips);
    std::uintptr_t* next = &lines_[size_];
    // A fixed number is written with a few vectors. They pass the plane's end, so they are numbers.
    for (std::size_t i = 0; i <= most_lines; ++i) next[i] = first + i * line;
    size_ += (first % line + plane.bytes() + line - 1) / line;
  }

 private:
  std::array<std::uintptr_t, capacity> lines_{};
  std::size_t size_ = 0;
};

}  // namespace game::peg
