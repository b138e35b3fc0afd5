#include "match/contestant.hpp"

#include <chrono>

#include "match/hub/client.hpp"
#include "support/random.hpp"

namespace game::match {
namespace {

using checkers::Side;

class OwnEngine final : public Contestant {
 public:
  OwnEngine(const Player& player, const std::atomic<bool>* stop)
      : engine_(player.settings), stop_(stop) {}

  void new_game(std::uint64_t seed) override { engine_.new_game(seed); }

  checkers::Analysis choose(const checkers::Game& game) override {
    checkers::Analysis analysis = engine_.choose(game, stop_);
    if (stop_ != nullptr && *stop_) throw Stopped();  // The move may be a hurried one.
    return analysis;
  }

 private:
  checkers::Engine engine_;
  const std::atomic<bool>* stop_;
};

void take_turn(const Player& player, Contestant& contestant, checkers::Game& game, Effort& effort) {
  using Clock = std::chrono::steady_clock;
  const bool has_clock = player.settings.ms != 0;
  const Clock::time_point start = has_clock ? Clock::now() : Clock::time_point();
  const checkers::Analysis analysis = contestant.choose(game);
  const bool was_free = has_clock ? game.position().legal_moves().size() > 1 : analysis.depth > 0;
  if (was_free) {
    ++effort.searches;
    effort.plies += analysis.depth;
    if (has_clock) effort.microseconds += (Clock::now() - start) / std::chrono::microseconds(1);
  }
  game.play(analysis.line.at(0));
}

}  // namespace

std::unique_ptr<Contestant> make_contestant(const Player& player, const std::atomic<bool>* stop) {
  if (!player.hub.empty()) return make_hub_client(player, stop);
  return std::make_unique<OwnEngine>(player, stop);
}

void play_out(const Match& match, PlayedGame& played, Contestant& black, Contestant& white) {
  checkers::Game& game = played.game;
  played.opening_plies = game.moves().size();
  const std::uint64_t seed = derive_seed(match.seed, played.number);
  Side acting = Side::black;
  try {
    black.new_game(derive_seed(seed, 0));
    acting = Side::white;
    white.new_game(derive_seed(seed, 1));
    while (!game.ending()) {
      acting = game.position().turn();
      const bool is_black = acting == Side::black;
      take_turn(match.players[is_black ? played.black : played.white], is_black ? black : white,
                game, played.effort[static_cast<int>(acting)]);
    }
    constexpr std::array names = {"no-move", "repetition", "forty-moves"};
    played.termination = names[static_cast<int>(*game.ending())];
    if (game.ending() == checkers::Ending::no_move)
      played.winner = opponent(game.position().turn());
  } catch (const Forfeit& forfeit) {
    played.termination = "forfeit";
    played.reason = forfeit.what();
    played.winner = opponent(acting);
  }
}

}  // namespace game::match
