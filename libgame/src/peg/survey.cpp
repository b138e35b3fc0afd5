#include "peg/survey.hpp"

#include <bit>

#include "peg/position_class.hpp"
#include "peg/space/space.hpp"
#include "peg/symmetry.hpp"

namespace game::peg {

std::vector<int> distinct_holes(const Board& board, Position kept) {
  const Group group = symmetries(Problem{board, kept});
  std::vector<int> holes;
  for (const int hole : SetBits(board.full())) {
    if (std::countr_zero(orbit(group, bit(hole))) == hole) holes.push_back(hole);
  }
  return holes;
}

std::vector<Count> solutions_by_finish(const Board& board, Position start,
                                       const SolverOptions& options) {
  const Problem problem{board, start};
  std::vector<Count> counts(board.hole_count());
  if (obstacle(problem)) return counts;
  with_space(problem, options, "a survey", [&](Space& space) {
    if (!space.is_winning(start)) return;
    const std::vector<Position> finishes = possible_finishes(problem);
    const Lookup<Wide> paths = space.count_paths(Direction::forward, finishes);
    for (const Position finish : finishes)
      counts[std::countr_zero(finish)] = to_count(paths(finish));
  });
  return counts;
}

}  // namespace game::peg
