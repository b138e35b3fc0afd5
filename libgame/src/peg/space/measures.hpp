#pragma once

// A measure is a value that flows along the jumps from one end of the problem. Both methods compute
// any measure in the same way:
//
//   value = measure.none, or measure.seed at that end;
//   for each neighbour on that side: measure.add(value, neighbour's value, hop);
//   value = measure.settle(value, position).

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>

#include "peg/space/jump_filter.hpp"
#include "support/wide.hpp"

namespace game::peg {

/// A forward jump: the hole that it leaves, as the stored image of the position before has it,
/// and the hole that it reaches.
struct Hop {
  std::uint8_t from;
  std::uint8_t to;
};

/// Thrown by `PathCount` for a count too large for a narrow `Number`.
struct NeedsWideCounts : std::exception {};

/// The number of jump sequences.
template <class Number>
struct PathCount {
  using Value = Number;
  static constexpr Value none = 0;
  static constexpr Value seed = 1;

  static void add(Value& sum, Value value, Hop /*hop*/) { sum += value; }

  /// No sum of settled values can wrap, so `add` needs no check.
  static Value settle(Value value, Position /*position*/) {
    static_assert(JumpSet::capacity < 512);
    if (value <= ~Value{0} / 512) return value;
    if (sizeof(Value) < sizeof(Wide)) throw NeedsWideCounts();
    throw_count_overflow();
  }
};

/// The chance that uniformly random play comes here, and then takes any one given jump.
class RandomPlay {
 public:
  using Value = double;
  static constexpr Value none = 0;
  static constexpr Value seed = 1;

  explicit RandomPlay(const Problem& problem)
      : problem_(problem),
        legal_(problem.board.jumps(), Direction::forward, problem.board.full()) {}

  static void add(Value& sum, Value value, Hop /*hop*/) { sum += value; }

  /// For winning positions only: each is solved or has a jump.
  [[nodiscard]] Value settle(Value value, Position position) const {
    return problem_.is_solved(position) ? value : value / legal_(position).size();
  }

 private:
  const Problem& problem_;
  JumpFilter legal_;
};

/// The fewest moves from the start, and the holes on which such a line can land last. A line with
/// more moves can be ignored: to go on with its peg saves one move at most.
///
///     | top byte: 128 - moves | a bit for each landing hole |
template <class Word>
struct FewestMoves {
  using Value = Word;
  static constexpr int most_holes = 8 * sizeof(Word) - 8;
  static constexpr Value one_move = Word{1} << most_holes;
  static constexpr Value none = 0;
  static constexpr Value seed = 128 * one_move;

  static void add(Value& best, Value value, Hop hop) {
    const Value rank = (value & -one_move) - (~value >> hop.from & 1) * one_move;
    const Value kept = best >= rank ? best : rank;
    best = kept | Value{kept < rank + one_move} << hop.to;
  }

  static Value settle(Value value, Position /*position*/) { return value; }

  static std::function<std::optional<int>(Position)> moves(std::function<Value(Position)> values) {
    return [values = std::move(values)](Position position) {
      const Value value = values(position);
      return value == none ? std::nullopt : std::optional(128 - static_cast<int>(value / one_move));
    };
  }
};

}  // namespace game::peg
