#pragma once

// A measure is a value that flows along the jumps from one end of the problem. Both methods compute
// any measure in the same way:
//
//   value = 0, or measure.seed() at that end;
//   for each neighbour on that side: measure.add(value, neighbour's value, hop);
//   value = measure.settle(value, position).
//
// A measure of `Wide` values also works on 64-bit words, for values that fit.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "peg/space/jump_counter.hpp"
#include "peg/space/jump_set.hpp"
#include "support/wide.hpp"

namespace game::peg {

/// A forward jump: the hole that it leaves, as the stored image of the position before has it,
/// and the hole that it reaches.
struct Hop {
  std::uint8_t from;
  std::uint8_t to;
};

/// The number of jump sequences.
struct PathCount {
  using Value = Wide;
  static constexpr Value seed() { return 1; }

  /// A count is kept only if it is below 1/512 of its word, so no sum of kept ones can wrap.
  template <class Word>
  static void add(Word& sum, Word value, Hop /*hop*/) {
    static_assert(JumpSet::capacity < 512);
    sum += value;
  }

  static std::uint64_t settle(std::uint64_t value, Position /*position*/) { return value; }
  static Wide settle(Wide value, Position /*position*/) {
    if (value > ~Wide{0} / 512) throw_count_overflow();
    return value;
  }
};

/// The same for a board with any number of jumps.
struct CheckedPathCount : PathCount {
  static void add(Wide& sum, Wide value, Hop /*hop*/) { add_checked(sum, value); }
};

/// The chance that uniformly random play comes here, and then takes any one given jump.
class RandomPlay {
 public:
  using Value = double;
  static constexpr Value seed() { return 1; }

  /// `legal` must outlive this.
  RandomPlay(const Problem& problem, const JumpCounter& legal)
      : finish_(problem.finish), legal_(legal) {}

  static void add(Value& sum, Value value, Hop /*hop*/) { sum += value; }

  /// For winning positions only: each is solved or has a jump.
  [[nodiscard]] Value settle(Value value, Position position) const {
    const int jumps = legal_(position);
    return jumps == 0 || position == finish_ ? value : value / jumps;
  }

 private:
  std::optional<Position> finish_;
  const JumpCounter& legal_;
};

using ChancePair [[gnu::vector_size(16)]] = double;

/// For a problem that is its own mirror: the value of `RandomPlay`, and the chance that random play
/// wins from the position's mirror, whose jumps are those of the complement.
class RandomPlayBothWays {
 public:
  using Value = ChancePair;

  /// `legal` must outlive this.
  RandomPlayBothWays(const Problem& problem, const JumpCounter& legal)
      : start_(problem.start), legal_(legal) {}

  /// Play stops at the finish, whatever jumps it has. So this makes up for `settle`.
  [[nodiscard]] Value seed() const { return Value{1, choices(start_)[1]}; }

  static void add(Value& sum, Value value, Hop /*hop*/) { sum += value; }
  [[nodiscard]] Value settle(Value value, Position position) const {
    return value / choices(position);
  }

 private:
  [[nodiscard]] Value choices(Position position) const {
    const auto [own, mirrored] = legal_.with_complement(position);
    return Value{static_cast<double>(std::max(own, 1)), static_cast<double>(std::max(mirrored, 1))};
  }

  Position start_;
  const JumpCounter& legal_;
};

/// The fewest moves from the start, and the holes on which such a line can land last. A line with
/// more moves can be ignored: to go on with its peg saves one move at most.
///
///     | rank = 127 - moves | a bit for each landing hole |
class FewestMoves {
 public:
  using Value = Wide;

  static constexpr int start_rank = 127;

  explicit FewestMoves(const Board& board) : holes_(board.hole_count()) {}

  [[nodiscard]] Value seed() const { return Wide{start_rank} << holes_; }

  template <class Word>
  void add(Word& best, Word value, Hop hop) const {
    const Word one_move = Word{1} << holes_;
    const Word rank = (value & -one_move) - ((~value >> hop.from & 1) << holes_);
    const Word kept = best >= rank ? best : rank;
    best = kept | Word{kept < rank + one_move} << hop.to;
  }

  template <class Word>
  static Word settle(Word value, Position /*position*/) {
    return value;
  }

  /// All that matters of a value, once no jump will be made from it.
  template <class Word>
  [[nodiscard]] std::uint64_t rank(Word value) const {
    return static_cast<std::uint64_t>(value >> holes_);
  }
  static std::optional<int> moves(std::uint64_t rank) {
    return rank == 0 ? std::nullopt : std::optional(start_rank - static_cast<int>(rank));
  }

 private:
  int holes_;
};

}  // namespace game::peg
