#include "engine/thinker.hpp"

#include "engine/knowledge.hpp"
#include "engine/search.hpp"
#include "support/workers.hpp"

namespace game::checkers {
namespace {

// Sized by the limits and threads alone, so that a search is the same on every machine, and small
// where it can be, so that clearing it does not outlast a short game.
std::size_t table_bytes(const Limits& limits, std::size_t threads) {
  std::uint64_t nodes = 1 << 25;
  if (limits.nodes != 0) nodes = std::min(nodes, limits.nodes);
  if (limits.depth != 0) {
    nodes = std::min(nodes, std::uint64_t{1024} << std::min(limits.depth / 2, 30));
  }
  if (limits.ms != 0) nodes = std::min(nodes, std::uint64_t{20'000} * limits.ms * threads);
  return std::bit_ceil(std::max<std::uint64_t>(nodes, 1 << 12) * 4);
}

Depth last_depth(const Limits& limits) {
  return limits.depth > 0 ? std::min(Depth(limits.depth), max_depth) : max_depth;
}

template <class AnyRules>
class ThinkerFor final : public Thinker {
 public:
  ThinkerFor(const AnyRules& rules, const Settings& settings, Knowledge knowledge)
      : is_random_(settings.random),
        sight_(sight_of(settings)),
        own_limits_{settings.depth, sight_.nodes, settings.ms},
        endgames_(std::move(knowledge.endgames)) {
    if (settings.threads > 1) workers_.emplace(Work{.threads = settings.threads});
    if (settings.skill) knowledge.weights = weights_for_dial(knowledge.weights);
    const Tactics& tactics = settings.skill ? dial_tactics : full_tactics;
    const Mind<AnyRules> mind{{rules, sight_, knowledge.weights, tactics.pressure}, tactics};
    minds_.resize(workers_ ? workers_->size() : 1, mind);
  }

  void new_game(std::uint64_t seed) override {
    seed_ = seed;
    table_.clear();
    memo_.clear();
    for (Mind<AnyRules>& mind : minds_) {
      mind.judge.reseed(seed);
      mind.history.clear();
    }
  }

  AnalysisOf<BitMove> search(const Situation& situation, const QueryOf<BitMove>& query) override {
    if (query.limits) check_limits(*query.limits);
    const AnyRules& rules = minds_[0].judge.rules();
    const auto moves = moves_of(rules, situation.boards.back());
    if (moves.empty()) {
      const Score score = rules.no_move_wins ? -loss_at(root_ply) : loss_at(root_ply);
      return {.score = score.value(), .plies_to_end = 0, .is_decided = true};
    }
    if (query.is_analysis || (moves.size() > 1 && !is_random_)) return think(situation, query);
    return {.line = {moves[random_for(situation).below(moves.size())]}};
  }

 private:
  [[nodiscard]] Random random_for(const Situation& situation) const {
    return Random(derive_seed(seed_, situation.plies));
  }

  static AnalysisOf<BitMove> analysis_of(const Search<AnyRules>& search, Depth depth) {
    const Score score = search.score();
    return {.line = search.line(),
            .score = score.value(),
            .plies_to_end =
                is_end_in_sight(score) ? std::optional(plies_to_end(score).value()) : std::nullopt,
            .depth = depth.value(),
            .nodes = search.nodes(),
            .is_decided = abs(score) > max_estimate};
  }

  AnalysisOf<BitMove> think(const Situation& situation, const QueryOf<BitMove>& query) {
    const Limits limits = query.limits.value_or(own_limits_);
    const std::size_t bytes = table_bytes(limits, minds_.size());
    table_.reserve(bytes);
    memo_.reserve(bytes, minds_.size());
    table_.begin_search();
    if (minds_.size() > 1) return think_together(situation, query, limits);
    Search search(minds_[0], table_, memo_, endgames_.get(), situation);
    return analysis_of(search, lead(search, situation, query, limits));
  }

  // The first thread keeps the limits and reports the depths. The deepest line of any is the
  // answer.
  AnalysisOf<BitMove> think_together(const Situation& situation, const QueryOf<BitMove>& query,
                                     const Limits& limits) {
    const auto team = std::make_unique<Team>();
    std::vector<std::unique_ptr<Search<AnyRules>>> searches(minds_.size());
    const auto begin = [&](std::size_t worker) -> Search<AnyRules>& {
      searches[worker] = std::make_unique<Search<AnyRules>>(minds_[worker], table_, memo_,
                                                            endgames_.get(), situation, team.get());
      return *searches[worker];
    };
    Depth finished{0};
    workers_->with_helpers([&] { finished = lead(begin(0), situation, query, limits); },
                           [&](std::size_t worker, const std::atomic<bool>& is_over) {
                             Search<AnyRules>& search = begin(worker);
                             for (Depth depth{1}; depth <= last_depth(limits) &&
                                                  search.deepen(depth, {.stop = &is_over});)
                               depth = depth + 1;
                           });
    const auto& deepest = *std::ranges::max_element(searches, {}, [](const auto& search) {
      return std::pair(search->line_depth(), search->score());
    });
    AnalysisOf<BitMove> analysis = analysis_of(*deepest, finished);
    analysis.nodes = searches[0]->nodes();
    return analysis;
  }

  // Returns the last depth that it finished.
  Depth lead(Search<AnyRules>& search, const Situation& situation, const QueryOf<BitMove>& query,
             const Limits& limits) {
    Budget budget{.nodes = limits.nodes, .stop = query.stop};
    if (limits.ms != 0) {
      budget.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(limits.ms);
    }
    const Depth sure_depth(
        query.limits ? 1 : static_cast<int>(sight_.sure_depth + random_for(situation).unit()));
    Depth finished{0};
    while (finished < last_depth(limits) &&
           search.deepen(finished + 1, finished < sure_depth ? Budget{} : budget)) {
      finished = finished + 1;
      if (query.on_depth) query.on_depth(analysis_of(search, finished));
      // Reductions can hide a quicker win for some depths, but not for this many.
      if (finished >= 2 * plies_to_end(search.score()).value() + 4) break;
    }
    return finished;
  }

  bool is_random_;
  Sight sight_;
  Limits own_limits_;
  std::optional<Workers> workers_;
  std::vector<Mind<AnyRules>> minds_;  // One for each thread.
  TranspositionTable table_;
  ValueMemo memo_;
  std::shared_ptr<const Endgames> endgames_;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Thinker> make_thinker(const Rules& rules, const Settings& settings,
                                      Knowledge knowledge) {
  check_knowledge(rules, knowledge);
  if (is_american(rules))
    return std::make_unique<ThinkerFor<American>>(American(), settings, std::move(knowledge));
  return std::make_unique<ThinkerFor<Rules>>(rules, settings, std::move(knowledge));
}

}  // namespace game::checkers
