#include <bit>
#include <cassert>

#include "game/peg_solver.hpp"
#include "peg/solver/position_class.hpp"
#include "peg/solver/symmetry.hpp"
#include "peg/space/space.hpp"

namespace game::peg {
namespace {

void add(Level& total, const Level& level) {
  for (Count Level::* column :
       {&Level::reachable, &Level::reachable_classes, &Level::winning, &Level::winning_classes,
        &Level::stuck, &Level::paths, &Level::games_ended}) {
    total.*column += level.*column;
  }
}

}  // namespace

Census count(const Problem& problem, Tally tally, const SolverOptions& options) {
  if (tally != Tally::positions && tally != Tally::games) throw Error("there is no such tally");
  Census census;
  Levels levels;
  const bool games = tally == Tally::games;
  const Query query{games ? "a count of games" : "a count", Query::Values::some_counts, games};
  with_space(problem, options, query, [&](Space& space) {
    space.tally_reachable(tally, levels);
    space.tally_winning(levels);
    if (levels[std::popcount(problem.start)].winning == 0) return;
    census.solutions = space.count_solutions();
    if (games) census.win_chance = space.win_chance(possible_finishes(problem));
  });
  census.symmetries = static_cast<int>(symmetries(problem).size());
  notice_part_group(problem, options.work);
  census.total.pegs = std::popcount(problem.start);
  for (int pegs = census.total.pegs; pegs >= 0 && levels[pegs].reachable != 0; --pegs) {
    assert(levels[pegs].winning <= levels[pegs].reachable &&
           levels[pegs].stuck <= levels[pegs].reachable);
    levels[pegs].pegs = pegs;
    census.levels.push_back(levels[pegs]);
    add(census.total, levels[pegs]);
  }
  return census;
}

}  // namespace game::peg
