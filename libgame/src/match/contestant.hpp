#pragma once

#include <atomic>
#include <memory>

#include "game/error.hpp"
#include "game/match.hpp"

namespace game::match {

/// A player has lost the game by misbehaving.
class Forfeit : public Error {
 public:
  using Error::Error;
};

/// Something that makes a player's moves, in one game at a time.
class Contestant {
 public:
  virtual ~Contestant() = default;

  /// This and `choose` may throw `Forfeit` or `Stopped`.
  virtual void new_game(std::uint64_t seed) = 0;
  virtual checkers::Analysis choose(const checkers::Game& game) = 0;
};

/// Throws `Error` if the player's files cannot be used. `stop` may be null.
std::unique_ptr<Contestant> make_contestant(const Player& player, const std::atomic<bool>* stop);

/// Plays `played.game` to its end and fills in the outcome. Throws `Stopped` on request.
void play_out(const Match& match, PlayedGame& played, Contestant& black, Contestant& white);

}  // namespace game::match
