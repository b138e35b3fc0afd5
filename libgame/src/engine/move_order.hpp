#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <type_traits>

#include "engine/movement.hpp"
#include "engine/score.hpp"

namespace game::checkers {

/// Which steps have lately refuted a line: in general, and in reply to the move just played.
template <class AnyRules>
class History {
 public:
  static constexpr int limit = 1 << 13;

  void clear() { *this = {}; }

  [[nodiscard]] int rank(const Board& board, BitMove previous, BitMove move) const {
    const std::size_t step = index(board, move);
    return general_[step] + replies_[reply_index(previous)][step];
  }

  /// Moves the rank by about `bonus`, less so near the limit.
  void reward(const Board& board, BitMove previous, BitMove move, int bonus) {
    const std::size_t step = index(board, move);
    for (std::int16_t* value : {&general_[step], &replies_[reply_index(previous)][step]}) {
      *value = static_cast<std::int16_t>(*value + bonus - *value * std::abs(bonus) / limit);
    }
  }

 private:
  static constexpr int bits = std::is_same_v<AnyRules, American> ? bit_count : Grid::most_bits;
  static constexpr std::size_t steps = 2 * bits * 4;

  // The side, the square left and one of four directions.
  static std::size_t index(const Board& board, BitMove move) {
    const int direction = (move.to() > move.from() ? 2 : 0) + ((move.to() ^ move.from()) & 1);
    return (static_cast<int>(board.turn) * bits + move.from()) * 4 + direction;
  }
  static std::size_t reply_index(BitMove previous) { return previous.to(); }

  std::array<std::int16_t, steps> general_{};
  std::array<std::array<std::int16_t, steps>, bits> replies_{};
};

/// Hands out a list's moves, most promising first. Most nodes need only the first, so the rest are
/// ranked when they are asked for.
template <class AnyRules, class Moves>
class MovePicker {
 public:
  struct Pick {
    std::uint8_t index;  ///< In the list.
    std::size_t place;   ///< In the order of promise.
    bool may_wait;       ///< Whether it can still be put off.
  };

  MovePicker(const AnyRules& rules, const Board& board, const Moves& moves, std::size_t first,
             const History<AnyRules>& history, BitMove previous, int gift_penalty)
      : rules_(rules),
        board_(board),
        moves_(moves),
        history_(history),
        previous_(previous),
        first_(first),
        gift_penalty_(gift_penalty) {}

  [[nodiscard]] bool has_next() const {
    return given_ < moves_.size() || resumed_ < waiting_count_;
  }

  Pick next() {
    assert(has_next());
    if (given_ == moves_.size()) {
      const std::size_t place = waiting_[resumed_++];
      return {order_[place], place, false};
    }
    const std::size_t place = given_++;
    order_[place] = static_cast<std::uint8_t>(most_promising(place));
    return {order_[place], place, place != 0};
  }

  /// The last pick will come again, after the others.
  void put_off() { waiting_[waiting_count_++] = static_cast<std::uint8_t>(given_ - 1); }

  /// Whether a move was put off, and has not come again.
  [[nodiscard]] bool is_waiting(std::uint8_t index) const {
    for (std::size_t i = resumed_; i < waiting_count_; ++i) {
      if (order_[waiting_[i]] == index) return true;
    }
    return false;
  }

  /// The indices so far.
  [[nodiscard]] std::span<const std::uint8_t> given() const { return {order_.data(), given_}; }

 private:
  static constexpr int spent = -(1 << 30);

  std::size_t most_promising(std::size_t place) {
    const bool has_first = first_ < moves_.size();
    if (place == 0 && has_first) return first_;
    if (moves_.size() == 1) return 0;
    if (place == (has_first ? 1 : 0)) rank_all();
    int best = spent;
    for (std::size_t i = 0; i < moves_.size(); ++i) best = std::max(best, keys_[i]);
    keys_[best & 0xFF] = spent;
    return best & 0xFF;
  }

  void rank_all() {
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      keys_[i] = i == first_ ? spent : rank(moves_[i]) * 256 + static_cast<int>(i);
    }
  }

  [[nodiscard]] int rank(BitMove move) const {
    if (move.captured() != 0) {
      return (rules_.forced_capture ? 0 : 2 * History<AnyRules>::limit) +
             2 * std::popcount(move.captured()) + std::popcount(move.captured() & board_.kings);
    }
    const bool is_gift = captors(rules_, rules_.after(board_, move)) != 0 && !rules_.no_move_wins;
    return history_.rank(board_, previous_, move) - (is_gift ? gift_penalty_ : 0);
  }

  const AnyRules& rules_;
  const Board& board_;
  const Moves& moves_;
  const History<AnyRules>& history_;
  BitMove previous_;
  std::size_t first_;
  int gift_penalty_;
  std::size_t given_ = 0;
  std::size_t waiting_count_ = 0;
  std::size_t resumed_ = 0;
  std::array<std::uint8_t, Moves::capacity> order_;
  std::array<std::uint8_t, Moves::capacity> waiting_;  // Places in `order_`.
  std::array<int, Moves::capacity> keys_;              // Rank, then index in the low byte.
};

}  // namespace game::checkers
