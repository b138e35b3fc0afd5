#include "harness/plain_peg.hpp"

#include <algorithm>
#include <bit>

#include "support/bits.hpp"

namespace game::peg {

PlainSolver::PlainSolver(Problem problem) : problem_(std::move(problem)) {
  std::vector<Cell> steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  if (problem_.board.lattice() == Lattice::triangular) {
    steps.insert(steps.end(), {{1, 1}, {-1, -1}});
  }
  const std::vector<Cell>& cells = problem_.board.cells();
  const int holes = problem_.board.hole_count();
  for (int from = 0; from < holes; ++from) {
    for (const Cell step : steps) {
      const auto hole = [&](int distance) {
        const Cell cell{cells[from].column + distance * step.column,
                        cells[from].row + distance * step.row};
        return static_cast<int>(std::find(cells.begin(), cells.end(), cell) - cells.begin());
      };
      if (hole(1) < holes && hole(2) < holes) jumps_.push_back({from, hole(1), hole(2)});
    }
  }
}

std::vector<Jump> PlainSolver::jumps(Position position) const {
  std::vector<Jump> legal;
  for (const Jump jump : jumps_) {
    if (has_bit(position, jump.from) && has_bit(position, jump.over) &&
        !has_bit(position, jump.to)) {
      legal.push_back(jump);
    }
  }
  return legal;
}

Count PlainSolver::solutions(Position position) {
  if (problem_.is_solved(position)) return 1;
  if (solutions_.contains(position)) return solutions_[position];
  Count total;
  for (const Jump jump : jumps(position)) total += solutions(position ^ jump.holes());
  return solutions_[position] = total;
}

double PlainSolver::win_chance(Position position) {
  if (problem_.is_solved(position)) return 1;
  if (chances_.contains(position)) return chances_[position];
  const std::vector<Jump> legal = jumps(position);
  double total = 0;
  for (const Jump jump : legal) total += win_chance(position ^ jump.holes()) / legal.size();
  return chances_[position] = total;
}

std::vector<Level> PlainSolver::levels() {
  std::vector<Level> levels;
  std::map<Position, Count> paths = {{problem_.start, 1}};
  while (!paths.empty()) {
    Level level{.pegs = std::popcount(paths.begin()->first)};
    std::map<Position, Count> next;
    for (const auto& [position, ways] : paths) {
      level.reachable += 1;
      level.winning += solutions(position) != 0 ? 1 : 0;
      level.paths += ways;
      for (const Jump jump : jumps(position)) next[position ^ jump.holes()] += ways;
      if (!jumps(position).empty()) continue;
      level.stuck += 1;
      level.games_ended += ways;
    }
    levels.push_back(level);
    paths = std::move(next);
  }
  return levels;
}

Problem random_problem(Random& random) {
  const Lattice lattice = random.below(3) == 0 ? Lattice::triangular : Lattice::square;
  const int width = 3 + static_cast<int>(random.below(4));
  const bool mirrored = random.below(2) == 0;
  std::vector<Cell> cells;
  for (int row = 0; row < 18 / width; ++row) {
    std::uint64_t gaps = random.next() & random.next() & random.next();
    if (row == 0) gaps &= ~std::uint64_t{1};
    for (int column = 0; column < width; ++column) {
      if (!has_bit(gaps, mirrored ? std::min(column, width - 1 - column) : column)) {
        cells.push_back({column, row});
      }
    }
  }
  Problem problem{Board(lattice, cells)};
  const Position full = problem.board.full();
  const Position vacant = bit(static_cast<int>(random.below(cells.size())));
  problem.start = full & ~vacant & (random.below(2) == 0 ? full : random.next() | random.next());

  const PlainSolver rules(problem);
  Position end = problem.start;
  for (auto legal = rules.jumps(end); !legal.empty() && random.below(16) != 0;) {
    end ^= legal[random.below(legal.size())].holes();
    legal = rules.jumps(end);
  }
  const std::uint64_t kind = random.below(4);
  if (kind == 0) problem.finish = full ^ problem.start;
  if (kind >= 2 && end != 0) problem.finish = end;
  return problem;
}

}  // namespace game::peg
