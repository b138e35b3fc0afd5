#include "checkers/history.hpp"
#include "checkers/internals.hpp"

namespace game::checkers {

std::optional<Ending> Game::ending() const {
  if (!has_move(Internals::board(position()))) return Ending::no_move;
  if (is_third_time(positions_, quiet_plies())) return Ending::repetition;
  if (quiet_plies() >= quiet_ply_limit) return Ending::forty_moves;
  return std::nullopt;
}

void Game::play(const Move& move) {
  const bool is_quiet = Internals::board(position()).is_quiet(Internals::bits(move));
  positions_.push_back(position().after(move));
  quiet_plies_.push_back(is_quiet ? quiet_plies() + 1 : 0);
  moves_.push_back(move);
}

void Game::undo() {
  if (moves_.empty()) return;
  positions_.pop_back();
  quiet_plies_.pop_back();
  moves_.pop_back();
}

}  // namespace game::checkers
