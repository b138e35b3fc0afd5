#pragma once

// All values of a row have one width, the bytes that the largest needs. They are read and written
// as whole words, which reach into their neighbours.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "peg/space/dense/lanes.hpp"
#include "peg/space/measures.hpp"
#include "support/wide.hpp"

namespace game::peg {

static_assert(std::endian::native == std::endian::little, "a value is cut from a word's low end");

namespace value_words {

template <class Word>
Word load(const std::byte* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

template <class Word>
void store(std::byte* bytes, Word word) {
  std::memcpy(bytes, &word, sizeof word);
}

template <class Word>
Word low_bytes(std::size_t bytes) {
  return ~Word{0} >> 8 * (sizeof(Word) - bytes);
}

inline std::uint32_t bytes_of(std::uint64_t word) { return 8 - std::countl_zero(word | 1) / 8; }
inline std::uint32_t bytes_of(Wide word) {
  const auto high = static_cast<std::uint64_t>(word >> 64);
  return high == 0 ? bytes_of(static_cast<std::uint64_t>(word)) : 8 + bytes_of(high);
}

}  // namespace value_words

/// Whole numbers. Any `Value` that is as wide as the stored ones can read them.
template <class Value>
class ValueFormat {
 public:
  using Word = Value;
  static constexpr std::size_t largest_size = sizeof(Wide);

  static Word bits_of(Value value) { return value; }
  /// `all_bits` is the OR of a row's values.
  static std::uint32_t width_for(Word all_bits) { return value_words::bytes_of(all_bits); }

  explicit ValueFormat(std::size_t width, const LaneOrder& /*order*/ = {}) : width_(width) {}

  [[nodiscard]] std::size_t size() const { return width_; }

  /// The word that ends with a narrow value takes only a shift. The 8 bytes before must exist.
  [[nodiscard]] Value read(const std::byte* values, std::size_t k) const {
    if constexpr (sizeof(Word) == 8) {
      return value_words::load<Word>(values - 8 + (k + 1) * width_) >> (64 - 8 * width_);
    } else {
      return value_words::load<Word>(values + k * width_) & value_words::low_bytes<Word>(width_);
    }
  }
  static void write(std::byte* bytes, Value value) { value_words::store(bytes, value); }

 private:
  std::size_t width_;
};

template <class Value>
concept IsChance = std::is_same_v<Value, double> || std::is_same_v<Value, ChancePair>;

/// Chances are stored whole.
template <IsChance Value>
class ValueFormat<Value> {
 public:
  using Word = std::uint64_t;
  static constexpr std::size_t largest_size = sizeof(Value);

  static Word bits_of(Value /*value*/) { return 0; }
  static std::uint32_t width_for(Word /*all_bits*/) { return sizeof(Value); }

  explicit ValueFormat(std::size_t /*width*/, const LaneOrder& /*order*/ = {}) {}

  [[nodiscard]] static constexpr std::size_t size() { return sizeof(Value); }

  [[nodiscard]] static Value read(const std::byte* values, std::size_t k) {
    return value_words::load<Value>(values + k * size());
  }
  static void write(std::byte* bytes, Value value) { value_words::store(bytes, value); }
};

/// | lane 0 | lane 1 | ... |, where the width is that of a lane.
template <>
class ValueFormat<Lanes> {
 public:
  using Word = std::uint64_t;
  static constexpr std::size_t largest_size = Lanes::size * sizeof(Word);

  static Word bits_of(const Lanes& value) { return value[0] | value[1] | value[2] | value[3]; }
  static std::uint32_t width_for(Word all_bits) { return value_words::bytes_of(all_bits); }

  ValueFormat(std::size_t width, const LaneOrder& order) : size_(order.in_use * width) {
    for (std::size_t lane = 0; lane < Lanes::size; ++lane) {
      offsets_[lane] = order.stored_as[lane] * width;
      masks_.set(lane, lane < order.in_use ? value_words::low_bytes<Word>(width) : 0);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] Lanes read(const std::byte* values, std::size_t k) const {
    const std::byte* bytes = values + k * size_;
    const auto word = [&](std::size_t i) { return value_words::load<Word>(bytes + offsets_[i]); };
    return Lanes{{word(0), word(1), word(2), word(3)}} & masks_;
  }

  /// For lanes in their own order. An idle lane lands past the value.
  void write(std::byte* bytes, const Lanes& value) const {
    for (std::size_t lane = 0; lane < Lanes::size; ++lane)
      value_words::store<Word>(bytes + offsets_[lane], value[lane]);
  }

 private:
  std::size_t size_;
  Lanes masks_{};
  std::array<std::size_t, Lanes::size> offsets_;
};

template <>
class ValueFormat<LanePair> {
 public:
  using Word = std::uint64_t;
  static constexpr std::size_t largest_size = LanePair::size * sizeof(Word);

  static Word bits_of(const LanePair& value) { return value[0] | value[1]; }
  static std::uint32_t width_for(Word all_bits) { return value_words::bytes_of(all_bits); }

  ValueFormat(std::size_t width, const LaneOrder& /*order*/)
      : width_(width),
        masks_{~Word{0}, value_words::low_bytes<Word>(width)},
        shifts_{64 - 8 * width, 0} {}

  [[nodiscard]] std::size_t size() const { return 2 * width_; }

  /// One load, of the words that meet between the lanes. The 8 bytes before must exist.
  [[nodiscard]] LanePair read(const std::byte* values, std::size_t k) const {
    const std::byte* const middle = values + width_ + k * size();
    return {(value_words::load<TwoWords>(middle - sizeof(Word)) & masks_) >> shifts_};
  }
  void write(std::byte* bytes, const LanePair& value) const {
    value_words::store<Word>(bytes, value[0]);
    value_words::store<Word>(bytes + width_, value[1]);
  }

 private:
  std::size_t width_;
  TwoWords masks_;
  TwoWords shifts_;
};

}  // namespace game::peg
