// Games tell most where the score is near the target. So a short bisection finds the neighbourhood,
// two batches on either side find the slope, and ever larger batches are played at the best guess.

#include "match/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "engine/skill.hpp"
#include "game/error.hpp"
#include "match/statistics.hpp"
#include "support/random.hpp"

namespace game::match {
namespace {

// What one batch may cost, in nodes for each pair of moves times games. It is no clock, so that
// the answer is the same on every machine.
constexpr double batch_budget = 4e6;

double nodes_a_move(const Player& player) {
  const checkers::Settings& settings = player.settings;
  if (settings.random) return 0;
  if (settings.ms != 0) return 8000.0 * settings.ms;
  const std::uint64_t nodes = sight_of(settings).nodes;
  return nodes != 0 ? static_cast<double>(nodes) + 100 : 100 * std::pow(1.6, settings.depth);
}

class Tuner {
 public:
  Tuner(const TuningGoal& goal, const Work& work)
      : goal_(goal), work_(work), aim_(elo_of(goal.target)) {}

  Tuned run() {
    double skill = 50;
    for (double step = 25; step > 1; step /= 2) skill += measure(skill, 40) < aim_ ? step : -step;
    const double low = std::max(skill - 6, 0.0);
    const double high = std::min(skill + 6, 100.0);
    const double below = measure(low, 300);
    slope_ = std::clamp((measure(high, 300) - below) / (high - low), 5.0, 60.0);
    for (const int games : {400, 800, 1600, 3200}) {
      skill = best_guess(skill);
      measure(skill, games);
    }
    skill = best_guess(skill);

    Tuned tuned{level_at(skill), games_};
    tuned.confirmation =
        play_batch(skill, goal_.confirming_games.value_or(affordable(skill, 3000)), true);
    if (tuned.confirmation.elo) {
      const Estimate score(tuned.confirmation.samples);
      tuned.is_in_reach = !(skill == 100 && score.mean < goal_.target) &&
                          !(skill == 0 && score.mean > goal_.target);
    }
    return tuned;
  }

 private:
  struct Batch {
    double skill;
    double elo;
    double weight;
  };

  [[nodiscard]] Player level_at(double skill) const {
    Player level = goal_.level;
    level.settings.skill = skill;
    level.settings.nodes = level.settings.depth = level.settings.ms = 0;
    level.settings.random = false;
    return level;
  }

  [[nodiscard]] std::uint64_t affordable(double skill, int games) const {
    const double cost = nodes_a_move(level_at(skill)) + nodes_a_move(goal_.opponent);
    return 2 * static_cast<std::uint64_t>(std::clamp<double>(batch_budget / cost, 20, games) / 2);
  }

  PairResult play_batch(double skill, std::uint64_t games, bool confirms) {
    constexpr double batch_count = 12;
    Work work = work_;
    if (work_.progress) {
      work.progress = [&](const Progress& part) {
        work_.progress(
            {"tuning", (static_cast<double>(batches_.size()) + part.fraction) / batch_count});
      };
    }
    Match match{{level_at(skill), goal_.opponent}, games, derive_seed(goal_.seed, batches_.size())};
    // Given openings are dealt in two halves, so that the confirmation's are fresh.
    const bool takes_odd = confirms && goal_.openings.size() > 1;
    for (std::size_t i = takes_odd ? 1 : 0; i < goal_.openings.size(); i += 2)
      match.openings.push_back(goal_.openings[i]);
    const PairResult result = play(match, refuse_forfeit, work)[0];
    if (work_.stop != nullptr && *work_.stop) throw Stopped();
    return result;
  }

  double measure(double skill, int most_games) {
    const std::uint64_t games = affordable(skill, most_games);
    games_ += games;
    const auto count = static_cast<double>(games);
    const double score = (play_batch(skill, games, false).score * count + 0.25) / (count + 0.5);
    batches_.push_back({skill, elo_of(score), count * score * (1 - score)});
    return elo_of(score);
  }

  // Each batch points along the slope to the target. The far ones are trusted less.
  [[nodiscard]] double best_guess(double near) const {
    double sum = 0;
    double total = 0;
    for (const Batch& batch : batches_) {
      const double weight = batch.weight / (1 + std::pow((batch.skill - near) / 3, 4));
      sum += weight * (batch.skill + (aim_ - batch.elo) / slope_);
      total += weight;
    }
    return std::round(std::clamp(sum / total, 0.0, 100.0) * 10) / 10;
  }

  const TuningGoal& goal_;
  const Work& work_;
  double aim_;
  double slope_ = 0;  // Elo for each point of skill.
  std::vector<Batch> batches_;
  std::uint64_t games_ = 0;
};

}  // namespace

void refuse_forfeit(const PlayedGame& played) {
  if (played.reason.empty()) return;
  throw Error("an outside engine forfeited, so the scores would mean nothing; " + played.reason);
}

Tuned tune(const TuningGoal& goal, const Work& work) {
  if (!goal.level.hub.empty()) throw Error("an outside engine has no skill to tune");
  return Tuner(goal, work).run();
}

}  // namespace game::match
