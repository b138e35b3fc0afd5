#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "engine/endgames/endgames.hpp"
#include "engine/network.hpp"

namespace game::checkers {

struct Training {
  int rounds = 24;
  std::uint64_t games = 10'000;  ///< In each round.
  std::uint64_t nodes = 600;     ///< For each move.
  std::uint64_t seed = 1;
};

struct TrainedRound {
  int round;
  std::size_t positions;  ///< New in this round.
  double error;           ///< Of the last round's network on them, which it has never seen.
  std::shared_ptr<const Network> network;
};

/// Learns an evaluation from nothing: each round plays games with the last round's network, the
/// first with the rules of thumb, and fits the network to the latest rounds' positions.
void train(const Training& plan, const Endgames& endgames, const Work& work,
           const std::function<void(const TrainedRound&)>& on_round);

}  // namespace game::checkers
