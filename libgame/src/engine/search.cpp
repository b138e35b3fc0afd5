// Every search function returns a score s for the side to move at its ply:
//
//   s <= alpha   the true score is at most s
//   s >= beta    the true score is at least s
//   otherwise    s is the score, and line_at(ply) holds the play that gives it
//
// Once is_stopped_ is set, scores mean nothing and nothing is stored.

#include "engine/search.hpp"

#include <cassert>
#include <utility>

#include "engine/endgames/root.hpp"
#include "engine/search_path.hpp"
#include "engine/search_pruning.hpp"

namespace game::checkers {
namespace {

using Table = TranspositionTable;

constexpr Depth least_shared_depth{2};  // A shallower move is not worth putting off.
constexpr Ply horizon_ply{100};         // The plies past it are kept for captures.

}  // namespace

template <class AnyRules>
Search<AnyRules>::Search(Mind<AnyRules>& mind, Table& table, ValueMemo& memo,
                         const Endgames* endgames, const Situation& situation, Team* team)
    : rules_(mind.judge.rules()),
      judge_(mind.judge),
      tactics_(mind.tactics),
      table_(table),
      history_(mind.history),
      memo_(memo),
      endgames_(endgames),
      team_(team),
      root_(static_cast<int>(situation.boards.size()) - 1) {
  path_.reserve(root_ + max_ply.value() + 1);
  for (const Board& board : situation.boards)
    path_.push_back({board, key_of(rules_, board), situation.counts, BitMove(0, 0)});
  path_.back().counts.quiet_plies = static_cast<std::uint16_t>(root_);
  path_.resize(root_ + max_ply.value() + 1);
  const Moves moves = moves_of(rules_, node(root_ply).board);
  root_moves_.assign(moves.begin(), moves.end());
  if (endgames != nullptr && endgames->covers(node(root_ply).board)) {
    // Every line would end at once. The databases pick the moves, and the search the most testing.
    root_moves_ = best_endgame_moves(*endgames, node(root_ply).board);
    root_in_endgames_ =
        endgame_score(*endgames, node(root_ply).board, situation.counts.quiet_plies, root_ply);
    endgames_ = nullptr;
  }
  assert(!root_moves_.empty());
  line_ = {root_moves_[0]};
  node(root_ply).value = judge_.value(node(root_ply).board, root_ply, root_ply);
}

template <class AnyRules>
Score Search<AnyRules>::score() const {
  return is_end_in_sight(score_) ? score_ : root_in_endgames_.value_or(score_);
}

template <class AnyRules>
bool Search<AnyRules>::deepen(Depth depth, const Budget& budget) {
  budget_ = budget;
  root_depth_ = depth;
  next_check_ = 0;
  Score margin =
      depth < 5 || is_end_in_sight(score_) ? infinite : Score(tactics_.aspiration_margin);
  Score alpha = std::max(score_ - margin * (margin == infinite ? 2 : 1), -infinite);
  Score beta = std::min(score_ + margin * (margin == infinite ? 2 : 1), infinite);
  while (true) {
    const Score score = search_root(alpha, beta, depth);
    if (is_stopped_) return false;
    if (score > alpha && score < beta) return true;
    margin = margin * 2;
    if (score <= alpha) alpha = std::max(score - margin, -infinite);
    if (score >= beta) beta = std::min(score + margin, infinite);
  }
}

template <class AnyRules>
Score Search<AnyRules>::search_root(Score alpha, Score beta, Depth depth) {
  Score best = -infinite;
  const auto try_move = [&](std::size_t place) {
    if (best < beta && !is_stopped_)
      best = std::max(best, search_root_move(place, std::max(alpha, best), beta, depth));
  };
  std::vector<BitMove> put_off;
  for (std::size_t place = 0; place < root_moves_.size(); ++place) {
    const BitMove move = root_moves_[place];
    if (team_ != nullptr && place != 0 &&
        team_->is_busy_with(key_of(rules_, rules_.after(node(root_ply).board, move)))) {
      put_off.push_back(move);
    } else {
      try_move(place);
    }
  }
  for (const BitMove move : put_off)
    try_move(std::ranges::find(root_moves_, move) - root_moves_.begin());
  return best;
}

// A move that beats alpha becomes the first.
template <class AnyRules>
Score Search<AnyRules>::search_root_move(std::size_t place, Score alpha, Score beta, Depth depth) {
  const BitMove move = root_moves_[place];
  enter(move, root_ply);
  const Node& next = node(root_ply + 1);
  const Depth reduction = root_reduction(next.is_forcing ? dial_tactics : tactics_, depth, place);
  if (team_ != nullptr) team_->begin(next.key);
  const Score score = search_child(alpha, beta, depth - 1, reduction, root_ply, place == 0);
  if (team_ != nullptr) team_->end(next.key);
  if (is_stopped_ || score <= alpha) return score;
  score_ = score;
  extend_line(move, root_ply);
  line_.assign(lines_[0].moves.begin(), lines_[0].moves.begin() + lines_[0].length);
  line_depth_ = depth;
  std::rotate(root_moves_.data(), &root_moves_[place], &root_moves_[place] + 1);
  return score;
}

template <class AnyRules>
Score Search<AnyRules>::search(Score alpha, Score beta, Depth depth, Ply ply) {
  assert(-infinite <= alpha && alpha < beta && beta <= infinite);
  if (depth <= 0 || ply >= horizon_ply) return settle(alpha, beta, ply, true);
  line_at(ply).length = 0;
  if (!visit()) return even;
  const Node& here = node(ply);
  const Bits its_captors = captors(rules_, here.board);
  if (const std::optional<Score> score = outcome(ply, its_captors)) return *score;
  // No win from here can be quicker than one already found.
  if (alpha >= -loss_at(ply + 1)) return alpha;
  if (beta <= loss_at(ply + (rules_.no_move_wins ? 1 : 2))) return beta;

  const bool is_principal = beta - alpha > 1;
  const std::uint64_t key = table_key(here);
  Table::Entry known = table_.find(key);
  if (!is_principal) {
    if (depth <= known.depth && known.settles(alpha, beta, ply)) return known.score(ply);
    if (const std::optional<Score> score = prune(beta, depth, ply, its_captors, known))
      return *score;
    if (known.move == Table::no_move && depth > tactics_.futility_depth) known = table_.find(key);
  }
  const Moves moves = moves_of(rules_, here.board, its_captors);
  const bool has_favourite = known.move < moves.size();
  Favourite favourite = Favourite::usual;
  if (moves.size() > 1 && !has_favourite) {
    if (depth >= tactics_.unguided_depth && (is_principal || here.expects_cut) && !here.is_forcing)
      depth = depth - 1;
  } else if (moves.size() > 1 && depth >= tactics_.singular_depth && depth <= known.depth + 3 &&
             (known.bound & Table::at_least) != 0 && abs(known.score(ply)) < max_estimate &&
             ply < 2 * (root_depth_.value() - 1)) {
    const Score bar = known.score(ply) - tactics_.singular_margin - depth.value();
    const Score rest =
        search_moves(moves, known.move, Favourite::left_out, bar - 1, bar, (depth - 1) / 2, ply);
    if (rest >= bar && bar >= beta) return bar;  // Two moves refute this line.
    if (rest < bar) favourite = Favourite::extended;
  }
  return search_moves(moves, known.move, favourite, alpha, beta, depth, ply);
}

template <class AnyRules>
Score Search<AnyRules>::search_moves(const Moves& moves, std::size_t first, Favourite favourite,
                                     Score alpha, Score beta, Depth depth, Ply ply) {
  const Node& here = node(ply);
  const bool is_principal = beta - alpha > 1;
  const bool is_shared = team_ != nullptr && depth >= least_shared_depth;
  // A forced move costs no depth, so a combination is followed to its end.
  const Depth child_depth = moves.size() == 1 ? depth : depth - 1;

  MovePicker picker(rules_, here.board, moves, first, history_, here.reached_by,
                    tactics_.gift_penalty);
  const std::size_t first_place = favourite == Favourite::left_out ? 1 : 0;
  if (favourite == Favourite::left_out) picker.next();
  std::uint8_t best_move = Table::no_move;
  Score best = -infinite;
  while (best < beta && picker.has_next()) {
    const auto [index, place, may_wait] = picker.next();
    const BitMove move = moves[index];
    enter(move, ply);
    if (!is_principal && best > -max_estimate && is_hopeless(alpha, depth, ply)) {
      best = std::max(best, value(ply) + tactics_.hopeless_margin);
      continue;
    }
    const std::uint64_t key = node(ply + 1).key;
    if (is_shared && may_wait && team_->is_busy_with(key)) {
      picker.put_off();
      continue;
    }
    if (child_depth > 0) table_.prefetch(key);
    const Depth reduction = reduction_of(move, place, alpha, depth, ply, is_principal);
    if (is_shared) team_->begin(key);
    const int extension = favourite == Favourite::extended && place == 0 ? 1 : 0;
    const Score score =
        search_child(alpha, beta, child_depth + extension, reduction, ply, place == first_place);
    if (is_shared) team_->end(key);
    if (is_stopped_) return even;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    best_move = index;
    if (is_principal) extend_line(move, ply);
  }

  if (best >= beta && moves[best_move].captured() == 0 && moves.size() > 1) {
    const int bonus = std::min(tactics_.history_gain * depth.value() * depth.value(),
                               History<AnyRules>::limit / 4);
    for (const std::uint8_t index : picker.given().subspan(first_place)) {
      if (picker.is_waiting(index)) continue;
      history_.reward(here.board, here.reached_by, moves[index],
                      index == best_move ? bonus : -bonus);
    }
  }
  if (favourite == Favourite::left_out) return best;
  const Table::Bound bound = best >= beta                  ? Table::at_least
                             : best_move == Table::no_move ? Table::at_most
                                                           : Table::exact;
  table_.store(table_key(here), best, bound, depth, ply, best_move);
  return best;
}

// A later move is only asked whether it beats alpha, and at first with less depth.
template <class AnyRules>
Score Search<AnyRules>::search_child(Score alpha, Score beta, Depth depth, Depth reduction, Ply ply,
                                     bool is_first) {
  const auto ask = [&](Score bound, Depth its_depth, bool expects_cut) {
    node(ply + 1).expects_cut = expects_cut;
    return -search(-bound, -alpha, its_depth, ply + 1);
  };
  const bool expects_cut = node(ply).expects_cut;
  if (is_first) return ask(beta, depth, beta - alpha == 1 && !expects_cut);
  Score score = ask(alpha + 1, depth - reduction, true);
  if (score > alpha && reduction > 0) score = ask(alpha + 1, depth, !expects_cut);
  if (score > alpha && score < beta) score = ask(beta, depth, false);
  return score;
}

// Plays the captures out. At the horizon itself, a side under attack also gets a move to answer.
template <class AnyRules>
Score Search<AnyRules>::settle(Score alpha, Score beta, Ply ply, bool at_horizon) {
  line_at(ply).length = 0;
  if (!visit()) return even;
  const Board& board = node(ply).board;
  const Bits its_captors = captors(rules_, board);
  if (const std::optional<Score> score = outcome(ply, its_captors)) return *score;
  const bool is_quiet = its_captors == 0 && (!at_horizon || captors(rules_, board.passed()) == 0);
  if (is_quiet || ply >= max_ply - 1 || (at_horizon && judge_.overlooks_capture(board))) {
    return value(ply);
  }
  if (its_captors == 0 && tactics_.threat_margin != 0) return answer_threat(alpha, beta, ply);
  // A capture that is not forced can be declined.
  const bool may_decline = its_captors != 0 && !rules_.forced_capture;
  Score best = may_decline ? value(ply) : -infinite;
  if (best >= beta) return best;
  for (const BitMove move : moves_of(rules_, board, its_captors)) {
    if (may_decline && move.captured() == 0) break;
    enter(move, ply);
    const Score score = -settle(-beta, -std::max(alpha, best), ply + 1, false);
    if (score <= best) continue;
    best = score;
    if (best >= beta) break;
    if (best > alpha) extend_line(move, ply);
  }
  return best;
}

// Steps that give nothing away are tried first.
template <class AnyRules>
Score Search<AnyRules>::answer_threat(Score alpha, Score beta, Ply ply) {
  if (abs(beta) <= tactics_.decisive && value(ply) - tactics_.threat_margin >= beta)
    return value(ply) - tactics_.threat_margin;
  const Board& board = node(ply).board;
  const Moves moves = moves_of(rules_, board, 0);
  Score best = -infinite;
  for (const bool takes_gifts : {false, true}) {
    for (const BitMove move : moves) {
      if ((captors(rules_, rules_.after(board, move)) != 0) != takes_gifts) continue;
      enter(move, ply);
      const Score score = -settle(-beta, -std::max(alpha, best), ply + 1, false);
      if (score >= beta) return score;
      if (score > std::max(alpha, best)) extend_line(move, ply);
      best = std::max(best, score);
    }
  }
  return best;
}

template class Search<American>;
template class Search<Rules>;

}  // namespace game::checkers
