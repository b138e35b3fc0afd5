#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "game/peg_solver.hpp"
#include "peg/space/jump_filter.hpp"
#include "peg/space/query.hpp"
#include "support/memory_budget.hpp"
#include "support/wide.hpp"
#include "support/workers.hpp"

namespace game::peg {

/// Figures by number of pegs.
using Levels = std::array<Level, Board::max_holes + 1>;

/// A measure's value at a winning position, and its default elsewhere. Valid while its space lives.
template <class Value>
using Lookup = std::function<Value(Position)>;

struct Solutions {
  Position start;
  Position finish;
  Count count;
};

/// The positions of one problem. Whatever a question needs is computed when it is first asked.
/// Running out of memory throws `std::bad_alloc`.
///
/// A measure keeps the values of the `wanted` positions, or of all if none is named.
class Space {
 public:
  virtual ~Space() = default;

  /// Fills in everything but the winning columns. Cheapest if called first.
  virtual void tally_reachable(Tally tally, Levels& levels) = 0;
  virtual void tally_winning(Levels& levels) = 0;

  virtual bool is_winning(Position position) = 0;

  /// Jump sequences from the start, which must be winning, to the finish.
  virtual Count count_solutions() = 0;
  /// Those from the start to each finish that the query allows, and any others that come with them.
  /// A finish that is left out has none.
  virtual std::vector<Solutions> count_by_finish(Position start,
                                                 std::span<const Position> finishes);
  /// Jump sequences from the start (forward) or to the finish (backward).
  virtual Lookup<Wide> count_paths(Direction direction, std::span<const Position> wanted) = 0;
  /// The chance that uniformly random play from the start, which must be winning, ends at a finish.
  virtual double win_chance(std::span<const Position> finishes) = 0;

  /// The fewest moves from the start, for every winning position.
  virtual Lookup<std::optional<int>> fewest_moves() = 0;

  /// What is left of it may be used while the space lives.
  [[nodiscard]] virtual MemoryBudget& budget() const = 0;

  /// The winning positions stored in each layer of the dense plan; empty while they are not known.
  [[nodiscard]] virtual std::vector<double> winning_by_layer() const { return {}; }
};

inline double sum_at(std::span<const Position> positions, const Lookup<double>& value) {
  double sum = 0;
  for (const Position position : positions) sum += value(position);
  return sum;
}

class Checkpoints;
class WorkFolder;

/// What a space works with.
struct SpaceContext {
  const Problem& problem;
  const SolverOptions& options;
  Workers& workers;
  MemoryBudget& budget;
  WorkFolder& folder;
  Checkpoints& checkpoints;
};

/// Throws `Error` for a peg off the board, or options that are wrong or cannot run here.
void check_question(const Problem& problem, const SolverOptions& options);
void check_options(const SolverOptions& options);

/// Picks the method and asks `question` of its space. It may be asked again of another, so it must
/// have all that it needs before it passes anything on. Running out of memory throws `MemoryError`.
void with_space(const Problem& problem, const SolverOptions& options, const Query& query,
                const std::function<void(Space&)>& question);

/// The same, and the space that answered lives as long as what is returned.
std::shared_ptr<void> keep_space(const Problem& problem, const SolverOptions& options,
                                 const Query& query, const std::function<void(Space&)>& question);

}  // namespace game::peg
