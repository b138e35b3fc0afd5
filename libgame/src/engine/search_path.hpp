#pragma once

// The members of `Search` that keep its path: the positions, their values and ends, and the budget.

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/endgames/root.hpp"
#include "engine/search.hpp"

namespace game::checkers {

template <class AnyRules>
inline Score Search<AnyRules>::value(Ply ply) {
  Node& here = node(ply);
  if (!here.value) here.value = memo_.find(here.key);
  if (!here.value) {
    here.value = judge_.value(here.board, std::exchange(here.last_judged, ply), ply);
    memo_.store(here.key, *here.value);
  }
  return *here.value;
}

template <class AnyRules>
inline void Search<AnyRules>::enter(BitMove move, Ply ply) {
  assert(ply < max_ply);
  const Node& parent = node(ply);
  const Board board = rules_.after(parent.board, move);
  // A field at a time: a copy of the whole would wait for the stores that made it.
  Node& child = node(ply + 1);
  child.counts = counts_after(rules_, parent.counts, parent.board, move);
  child.board.mover = board.mover;
  child.board.waiting = board.waiting;
  child.board.kings = board.kings;
  child.board.turn = board.turn;
  child.key = key_of(rules_, board);
  child.reached_by = move;
  child.is_forcing = parent.is_forcing && (move.captured() != 0 || captors(rules_, board) != 0);
  child.last_judged = parent.last_judged;
  child.value.reset();
  memo_.prefetch(child.key);
}

template <class AnyRules>
void Search<AnyRules>::extend_line(BitMove move, Ply ply) {
  const Line& rest = line_at(ply + 1);
  line_at(ply).moves[0] = move;
  std::copy_n(rest.moves.begin(), rest.length, line_at(ply).moves.begin() + 1);
  line_at(ply).length = rest.length + 1;
}

// The score, if the game is over or its end is known.
template <class AnyRules>
inline std::optional<Score> Search<AnyRules>::outcome(Ply ply, Bits its_captors) {
  const Node& here = node(ply);
  if (its_captors == 0 && !can_step(rules_, here.board))
    return rules_.no_move_wins ? -loss_at(ply) : loss_at(ply);
  if (is_counted_out(rules_, here.counts) || (here.counts.quiet_plies >= 4 && is_repeated(ply)))
    return even;
  if (endgames_ == nullptr || !endgames_->covers(here.board)) return std::nullopt;
  return endgame_score(*endgames_, here.board, here.counts.quiet_plies, ply);
}

// What the search can repeat once it can repeat twice. A position from the game needs both times.
template <class AnyRules>
bool Search<AnyRules>::is_repeated(Ply ply) const {
  const Node* here = &path_[root_ + ply.value()];
  int times = 1;
  for (int back = 4; back <= here->counts.quiet_plies; back += 2) {
    if (here[-back].key == here->key && (ply >= back || ++times == 3)) return true;
  }
  return false;
}

// Late in the quiet moves a position's value depends on their count, so the count joins the key.
template <class AnyRules>
std::uint64_t Search<AnyRules>::table_key(const Node& here) const {
  const int quiet_plies = here.counts.quiet_plies;
  const int late = std::max(2 * rules_.quiet_moves - 32, rules_.quiet_moves);
  return quiet_plies < late || late == 0 ? here.key : here.key ^ mix(quiet_plies);
}

// Counts a node, unless the budget is spent.
template <class AnyRules>
bool Search<AnyRules>::visit() {
  if (nodes_ >= next_check_) [[unlikely]] {
    if (team_ != nullptr) team_->nodes += nodes_ - std::exchange(nodes_told_, nodes_);
    is_stopped_ |= (budget_.nodes != 0 && nodes() >= budget_.nodes) ||
                   (budget_.stop != nullptr && *budget_.stop) ||
                   (budget_.deadline && std::chrono::steady_clock::now() >= *budget_.deadline);
    if (is_stopped_) return false;
    // A team's answer waits for its last thread to stop.
    next_check_ = nodes_ + (team_ == nullptr ? 1024 : 128);
    if (budget_.nodes != 0) next_check_ = std::min(next_check_, budget_.nodes);
  }
  ++nodes_;
  return true;
}

}  // namespace game::checkers
