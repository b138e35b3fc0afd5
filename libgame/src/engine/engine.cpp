#include "game/engine.hpp"

#include "checkers/internals.hpp"
#include "engine/search.hpp"

namespace game::checkers {
namespace {

// Sized by the limits alone, so that a search is the same on every machine, and small where it can
// be, so that clearing it does not outlast a short game.
std::size_t table_bytes(const Settings& settings, const Sight& sight) {
  std::uint64_t nodes = 1 << 25;
  if (sight.nodes != 0) nodes = std::min(nodes, sight.nodes);
  if (settings.depth != 0) {
    nodes = std::min(nodes, std::uint64_t{1024} << std::min(settings.depth / 2, 30));
  }
  if (settings.ms != 0) nodes = std::min(nodes, std::uint64_t{20'000} * settings.ms);
  return std::bit_ceil(std::max<std::uint64_t>(nodes, 1 << 12) * 4);
}

Analysis analysis_of(Board board, const Search& search, Depth depth) {
  Analysis analysis{.score = search.score(), .depth = depth, .nodes = search.nodes()};
  if (is_end_in_sight(analysis.score)) analysis.plies_to_end = win - std::abs(analysis.score);
  for (const BitMove move : search.line()) {
    analysis.line.push_back(Internals::move(board, move));
    board = board.after(move);
  }
  return analysis;
}

}  // namespace

struct Engine::State {
  explicit State(const Settings& given)
      : settings(given),
        sight(sight_of(given)),
        judge(sight, given.evaluation == "simple" ? nullptr : Network::load(given.evaluation)),
        table(table_bytes(given, sight)),
        endgames(given.endgames.empty() ? nullptr : Endgames::open(given.endgames)) {}

  [[nodiscard]] Random random_for(const Game& game) const {
    return Random(derive_seed(seed, game.moves().size()));
  }

  Settings settings;
  Sight sight;
  Judge judge;
  TranspositionTable table;
  std::shared_ptr<const Endgames> endgames;
  History history;
  std::uint64_t seed = 0;
};

Engine::Engine(const Settings& settings) : state_(std::make_unique<State>(settings)) {}
Engine::~Engine() = default;
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;

void Engine::new_game(std::uint64_t seed) {
  state_->seed = seed;
  state_->judge.reseed(seed);
  state_->table.clear();
  state_->history.clear();
}

Analysis Engine::choose(const Game& game, const std::atomic<bool>* stop) {
  const Board board = Internals::board(game.position());
  const MoveList moves(board);
  if (moves.empty() || (moves.size() > 1 && !state_->settings.random))
    return analyse(game, {}, stop);
  return {.line = {Internals::move(board, moves[state_->random_for(game).below(moves.size())])}};
}

Analysis Engine::analyse(const Game& game, const std::function<void(const Analysis&)>& on_depth,
                         const std::atomic<bool>* stop) {
  const Board board = Internals::board(game.position());
  if (!has_move(board)) return {.score = loss_at(0), .plies_to_end = 0};
  const Settings& settings = state_->settings;
  Budget budget{.nodes = state_->sight.nodes, .stop = stop};
  if (settings.ms != 0) {
    budget.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(settings.ms);
  }
  const auto sure_depth =
      static_cast<Depth>(state_->sight.sure_depth + state_->random_for(game).unit());
  const Depth last = settings.depth > 0 ? std::min(settings.depth, max_depth) : max_depth;

  Search search(state_->judge, state_->table, state_->history, state_->endgames.get(), game);
  Depth finished = 0;
  while (finished < last &&
         search.deepen(finished + 1, finished < sure_depth ? Budget{} : budget)) {
    ++finished;
    if (on_depth) on_depth(analysis_of(board, search, finished));
    // Reductions can hide a quicker win for some depths, but not for this many.
    const Ply plies_to_end = win - std::abs(search.score());
    if (finished >= 2 * plies_to_end + 4) break;
  }
  return analysis_of(board, search, finished);
}

}  // namespace game::checkers
