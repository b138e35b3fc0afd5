#pragma once

// A plain peg solitaire solver: no symmetry, no parity, and its own list of jumps.

#include <map>
#include <vector>

#include "game/peg_solver.hpp"
#include "support/random.hpp"

namespace game::peg {

class PlainSolver {
 public:
  explicit PlainSolver(Problem problem);

  [[nodiscard]] std::vector<Jump> jumps(Position position) const;
  Count solutions(Position position);
  double win_chance(Position position);
  /// Every column but the classes.
  std::vector<Level> levels();

 private:
  Problem problem_;
  std::vector<Jump> jumps_;
  std::map<Position, Count> solutions_;
  std::map<Position, double> chances_;
};

/// A board of up to 18 holes. About half are symmetric, and most can be solved.
Problem random_problem(Random& random);

}  // namespace game::peg
