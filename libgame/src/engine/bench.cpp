#include "engine/bench.hpp"

#include "game/engine.hpp"

namespace game::checkers {

std::uint64_t bench(int depth) {
  Engine engine({.depth = depth});
  std::uint64_t nodes = 0;
  for (const char* fen :
       {"B:W21-32:B1-12", "W:W17,21,23-32:B1-10,12,15",
        "B:W18,19,21,24,26,28-32:B1-4,6,8,9,11,12,13",
        "W:W14,18,20,22,23,27,28,30,32:B1,3,5,7,8,11,12,13,16",
        "B:W13,19,21,23,24,27,30:B1,3,6,10,12,14,20", "W:WK7,17,21,24,28,32:B1,5,12,15,20,K30",
        "B:WK10,K15,21,28:B5,12,K23,K26", "W:WK14,K18,K19:BK1,K28"}) {
    nodes += engine.analyse(Game(Position(fen))).nodes;
  }
  return nodes;
}

}  // namespace game::checkers
