#pragma once

// Exact answers about a peg solitaire problem. Each function throws `MemoryError` if the problem
// does not fit, and `Stopped` on request.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/count.hpp"
#include "game/peg.hpp"
#include "game/work.hpp"

namespace game::peg {

/// How the positions are held. The two methods share only the board, and check each other.
enum class Method { automatic, dense, sparse };

/// The instruction set of the dense method.
enum class Kernel { automatic, avx512, avx2, portable };

/// What the solver may use. None of this changes an answer.
struct SolverOptions {
  Work work;
  std::uint64_t memory = 0;  ///< The most bytes for positions and counts; 0 for no limit.
  Method method = Method::automatic;
  Kernel kernel = Kernel::automatic;
};

/// The positions with one number of pegs, or the sum over all of them.
struct Level {
  int pegs = 0;             ///< In the sum, the pegs of the start.
  Count reachable;          ///< Positions that the start can reach.
  Count reachable_classes;  ///< The same, up to the symmetries of the problem.
  Count winning;            ///< Reachable positions that can still reach the finish.
  Count winning_classes;    ///< The same, up to the symmetries of the problem.
  Count stuck;              ///< Reachable positions with no legal jump, solved ones included.
  Count paths;              ///< Jump sequences from the start that end here. Needs `Tally::games`.
  Count games_ended;        ///< Those of them that end stuck. Needs `Tally::games`.
  friend bool operator==(const Level&, const Level&) = default;
};

/// Whether `count` also follows every game, won or lost, which takes longer.
enum class Tally { positions, games };

/// Everything that `count` finds.
struct Census {
  std::vector<Level> levels;  ///< From the start down to the fewest pegs reached.
  Level total;
  Count solutions;        ///< Jump sequences from start to finish; mirror images count separately.
  int symmetries = 1;     ///< Rotations and reflections that keep board, start and finish.
  double win_chance = 0;  ///< The chance that uniformly random play wins. Needs `Tally::games`.
};

/// Enumerates every reachable position and counts the solutions.
Census count(const Problem& problem, Tally tally = Tally::positions,
             const SolverOptions& options = {});

/// Why the problem has no solution, if that can be seen without a search.
std::optional<std::string> obstacle(const Problem& problem);

}  // namespace game::peg
