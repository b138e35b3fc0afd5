#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <optional>
#include <vector>

#include "engine/endgames/endgames.hpp"
#include "engine/judge.hpp"
#include "engine/move_order.hpp"
#include "engine/situation.hpp"
#include "engine/tactics.hpp"
#include "engine/team.hpp"
#include "engine/transposition_table.hpp"
#include "engine/value_memo.hpp"

namespace game::checkers {

/// What ends a search early.
struct Budget {
  std::uint64_t nodes = 0;  ///< 0 for no limit.
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const std::atomic<bool>* stop = nullptr;
};

/// What one thread keeps from search to search.
template <class AnyRules>
struct Mind {
  Judge<AnyRules> judge;
  Tactics tactics;
  History<AnyRules> history;
};

/// Principal variation search of one position, a depth at a time, under `Rules` or `American`.
template <class AnyRules>
class Search {
 public:
  /// `endgames` and `team` may be null. Call the table's `begin_search` first.
  Search(Mind<AnyRules>& mind, TranspositionTable& table, ValueMemo& memo, const Endgames* endgames,
         const Situation& situation, Team* team = nullptr);

  /// Searches the root, which must have a move. Returns false if `budget` ran out first; the best
  /// line may have improved even so.
  bool deepen(Depth depth, const Budget& budget);

  [[nodiscard]] const std::vector<BitMove>& line() const { return line_; }
  [[nodiscard]] Score score() const;
  /// That of the search, finished or not, which found the line.
  [[nodiscard]] Depth line_depth() const { return line_depth_; }
  /// Of the whole team, as far as they have been told.
  [[nodiscard]] std::uint64_t nodes() const {
    return team_ == nullptr ? nodes_ : team_->nodes + nodes_ - nodes_told_;
  }

 private:
  using Moves = decltype(moves_of(std::declval<AnyRules>(), Board()));

  struct Node {
    Board board;
    std::uint64_t key;
    DrawCounts counts;
    BitMove reached_by;
    bool is_forcing = true;  // Whether every move since the root made or offered a capture.
    bool expects_cut = false;
    Ply last_judged = root_ply;  // On the path, up to here.
    std::optional<Score> value;
  };

  struct Line {
    std::array<BitMove, max_ply.value()> moves;
    int length;
  };

  // What is done with the table's move.
  enum class Favourite { usual, extended, left_out };

  Score search_root(Score alpha, Score beta, Depth depth);
  Score search_root_move(std::size_t place, Score alpha, Score beta, Depth depth);
  Score search(Score alpha, Score beta, Depth depth, Ply ply);
  std::optional<Score> prune(Score beta, Depth depth, Ply ply, Bits its_captors,
                             const TranspositionTable::Entry& known);
  Score search_moves(const Moves& moves, std::size_t first, Favourite favourite, Score alpha,
                     Score beta, Depth depth, Ply ply);
  bool is_hopeless(Score alpha, Depth depth, Ply ply);
  Depth reduction_of(BitMove move, std::size_t place, Score alpha, Depth depth, Ply ply,
                     bool is_principal);
  Score search_child(Score alpha, Score beta, Depth depth, Depth reduction, Ply ply, bool is_first);
  Score settle(Score alpha, Score beta, Ply ply, bool at_horizon);
  Score answer_threat(Score alpha, Score beta, Ply ply);

  Node& node(Ply ply) { return path_[root_ + ply.value()]; }
  Line& line_at(Ply ply) { return lines_[ply.value()]; }
  Score value(Ply ply);
  void enter(BitMove move, Ply ply);
  void extend_line(BitMove move, Ply ply);
  std::optional<Score> outcome(Ply ply, Bits its_captors);
  [[nodiscard]] bool is_repeated(Ply ply) const;
  [[nodiscard]] std::uint64_t table_key(const Node& here) const;
  bool visit();

  [[no_unique_address]] AnyRules rules_;
  Judge<AnyRules>& judge_;
  const Tactics tactics_;
  TranspositionTable& table_;
  History<AnyRules>& history_;
  ValueMemo& memo_;
  const Endgames* endgames_;
  Team* team_;
  std::optional<Score> root_in_endgames_;
  Budget budget_;
  Depth root_depth_{0};
  std::vector<Node> path_;  // The positions of the game that can still repeat, then of the search.
  int root_;
  std::vector<BitMove> root_moves_;  // Best first.
  std::array<Line, max_ply.value() + 1> lines_;
  std::vector<BitMove> line_;
  Depth line_depth_{0};
  Score score_ = even;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_told_ = 0;
  std::uint64_t next_check_ = 0;
  bool is_stopped_ = false;
};

extern template class Search<American>;
extern template class Search<Rules>;

}  // namespace game::checkers
