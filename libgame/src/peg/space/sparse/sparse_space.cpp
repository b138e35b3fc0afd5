#include "peg/space/sparse/sparse_space.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <mutex>
#include <utility>

#include "peg/space/measures.hpp"
#include "peg/space/sparse/orbits.hpp"
#include "peg/space/sparse/sparse_level.hpp"

namespace game::peg {
namespace {

constexpr std::size_t grain = 512;
constexpr std::size_t many_classes = 1 << 20;

template <class Value>
struct Values {
  MemoryBudget::Lease lease;
  std::vector<Value> by_index;
};

// Levels are held by depth: the number of jumps from the start.
class SparseSpace final : public Space {
 public:
  explicit SparseSpace(const SpaceContext& context, std::function<bool()> may_go_on = {})
      : context_(context),
        may_go_on_(std::move(may_go_on)),
        problem_(context.problem),
        orbits_(problem_.board, symmetries(problem_)),
        pegs_(std::popcount(problem_.start)) {}

  // Returns false, to be called again or not at all, once more than `most` classes are known.
  bool find_reachable(std::size_t most = std::numeric_limits<std::size_t>::max()) {
    if (reachable_.empty()) reachable_.push_back(level_of({problem_.start}));
    while (reachable_.back().size() != 0) {
      if (classes_known() > most) return false;
      if (may_go_on_ && classes_known() > many_classes && !std::exchange(may_go_on_, {})()) {
        throw OverBudget();
      }
      context_.workers.report("reachable positions",
                              static_cast<double>(reachable_.size()) / pegs_);
      reachable_.push_back(neighbours(reachable_.back(), Direction::forward, nullptr));
    }
    return true;
  }

  void tally_reachable(Tally tally, Levels& levels) override {
    find_reachable();
    Values<Wide> paths;
    for (std::size_t depth = 0; reachable_[depth].size() != 0; ++depth) {
      if (tally == Tally::games) {
        context_.workers.report("games", static_cast<double>(depth) / pegs_);
        paths = measure_level(CheckedPathCount(), reachable_, depth, Direction::forward, paths);
      }
      tally_level(reachable_[depth], paths.by_index, levels[pegs_ - depth]);
    }
  }

  void tally_winning(Levels& levels) override {
    find_winning();
    for (std::size_t depth = 0; depth < winning_.size(); ++depth) {
      Level sums;
      tally_level(winning_[depth], {}, sums);
      levels[pegs_ - depth].winning = sums.reachable;
      levels[pegs_ - depth].winning_classes = sums.reachable_classes;
    }
  }

  bool is_winning(Position position) override {
    find_winning();
    return winning_index(position).has_value();
  }

  Count count_solutions() override {
    return to_count(count_paths(Direction::backward, {&problem_.start, 1})(problem_.start));
  }

  Lookup<Wide> count_paths(Direction direction, std::span<const Position> wanted) override {
    return measure(CheckedPathCount(), direction, wanted);
  }

  double win_chance(std::span<const Position> finishes) override {
    const JumpCounter legal(problem_.board);
    return sum_at(finishes, measure(RandomPlay(problem_, legal), Direction::forward, finishes));
  }

  Lookup<std::optional<int>> fewest_moves() override {
    const FewestMoves rule(problem_.board);
    return [rule, values = measure(rule, Direction::forward, {})](Position at) {
      return FewestMoves::moves(rule.rank(values(at)));
    };
  }

  [[nodiscard]] MemoryBudget& budget() const override { return context_.budget; }

 private:
  [[nodiscard]] std::size_t classes_known() const {
    std::size_t total = 0;
    for (const SparseLevel& level : reachable_) total += level.size();
    return total;
  }

  [[nodiscard]] SparseLevel level_of(const std::vector<Position>& positions) const {
    return {context_.workers, context_.budget, 1, positions.size(),
            [&](Workers::Share, SparseLevel::Collector& found) {
              for (const Position position : positions) found.add(position);
            }};
  }

  SparseLevel neighbours(const SparseLevel& level, Direction direction,
                         const SparseLevel* within) const {
    const auto expand = [&](Workers::Share share, SparseLevel::Collector& found) {
      level.for_each(share, [&](std::size_t, Position position) {
        orbits_.for_each_neighbour(position, direction, [&](Position next, Jump, const Symmetry&) {
          if (within == nullptr || within->find(next)) found.add(next);
        });
      });
    };
    return {context_.workers, context_.budget, level.size(), problem_.board.jumps().size() / 6,
            expand};
  }

  // Every position that can be reached and leads to a winning one is itself winning.
  void find_winning() {
    if (has_winning_) return;
    find_reachable();
    has_winning_ = true;
    const int last = pegs_ - std::popcount(problem_.finish.value_or(1));
    if (last < 0 || static_cast<std::size_t>(last) >= reachable_.size()) return;
    std::vector<Position> solved;
    for (const int hole : SetBits(problem_.finish ? 1 : problem_.board.full())) {
      const Position finish = problem_.finish.value_or(bit(hole));
      if (reachable_[last].find(finish)) solved.push_back(finish);
    }
    winning_.push_back(level_of(solved));
    for (int depth = last - 1; depth >= 0; --depth) {
      context_.workers.report("winning positions", 1 - static_cast<double>(depth) / last);
      winning_.push_back(neighbours(winning_.back(), Direction::backward, &reachable_[depth]));
    }
    std::reverse(winning_.begin(), winning_.end());
  }

  [[nodiscard]] std::size_t depth_of(Position position) const {
    return pegs_ - std::popcount(position);
  }

  [[nodiscard]] std::optional<std::size_t> winning_index(Position position) const {
    if (depth_of(position) >= winning_.size()) return std::nullopt;
    return winning_[depth_of(position)].find(orbits_.least(position));
  }

  void tally_level(const SparseLevel& level, std::span<const Wide> paths, Level& total) const {
    total.reachable_classes = level.size();
    std::mutex mutex;
    context_.workers.for_shares(level.size(), grain, [&](Workers::Share share) {
      Level sums;
      level.for_each(share, [&](std::size_t index, Position position) {
        const std::size_t images = orbits_.class_size(position);
        const Count ending_here = paths.empty() ? 0 : times(to_count(paths[index]), images);
        sums.reachable += images;
        sums.paths += ending_here;
        if (!orbits_.is_stuck(position)) return;
        sums.stuck += images;
        sums.games_ended += ending_here;
      });
      const std::lock_guard lock(mutex);
      total.reachable += sums.reachable;
      total.stuck += sums.stuck;
      total.paths += sums.paths;
      total.games_ended += sums.games_ended;
    });
  }

  // The values of `levels[depth]`, from those of the level before it in `direction`.
  template <class Measure, class Value = typename Measure::Value>
  Values<Value> measure_level(const Measure& rule, const std::vector<SparseLevel>& levels,
                              std::size_t depth, Direction direction,
                              const Values<Value>& before) const {
    const SparseLevel& level = levels[depth];
    const std::size_t source = direction == Direction::forward ? depth - 1 : depth + 1;
    const bool is_first = source >= levels.size();
    Values<Value> values{context_.budget.lease(level.size() * sizeof(Value))};
    values.by_index.resize(level.size());
    context_.workers.for_shares(level.size(), grain, [&](Workers::Share share) {
      level.for_each(share, [&](std::size_t index, Position position) {
        Value value = is_first ? rule.seed() : 0;
        const auto pull = [&](Position neighbour, Jump jump, const Symmetry& symmetry) {
          const std::optional<std::size_t> found = levels[source].find(neighbour);
          if (!found) return;
          rule.add(value, before.by_index[*found],
                   Hop{static_cast<std::uint8_t>(symmetry.image[jump.from]),
                       static_cast<std::uint8_t>(jump.to)});
        };
        if (!is_first) orbits_.for_each_neighbour(position, opposite(direction), pull);
        values.by_index[index] = rule.settle(value, position);
      });
    });
    return values;
  }

  template <class Measure, class Value = typename Measure::Value>
  Lookup<Value> measure(const Measure& rule, Direction direction,
                        std::span<const Position> wanted) {
    find_winning();
    const std::size_t depths = winning_.size();
    // One level more, always empty, stands before the first in either direction.
    auto values = std::make_shared<std::vector<Values<Value>>>(depths + 1);
    std::size_t previous = depths;
    for (std::size_t step = 0; step < depths; ++step) {
      context_.workers.report("solutions", static_cast<double>(step) / static_cast<double>(depths));
      const std::size_t depth = direction == Direction::forward ? step : depths - 1 - step;
      (*values)[depth] = measure_level(rule, winning_, depth, direction, (*values)[previous]);
      const auto is_there = [&](Position position) { return depth_of(position) == previous; };
      if (!wanted.empty() && std::none_of(wanted.begin(), wanted.end(), is_there)) {
        (*values)[previous] = {};
      }
      previous = depth;
    }
    return [this, values](Position position) {
      const std::optional<std::size_t> index = winning_index(position);
      return index ? (*values)[depth_of(position)].by_index.at(*index) : 0;
    };
  }

  SpaceContext context_;
  std::function<bool()> may_go_on_;
  const Problem& problem_;
  Orbits orbits_;
  int pegs_;
  std::vector<SparseLevel> reachable_;  // Complete once its last level is empty.
  std::vector<SparseLevel> winning_;
  bool has_winning_ = false;
};

}  // namespace

std::unique_ptr<Space> make_sparse_space(const SpaceContext& context,
                                         std::function<bool()> may_go_on) {
  return std::make_unique<SparseSpace>(context, std::move(may_go_on));
}

std::unique_ptr<Space> make_sparse_space_if_within(const SpaceContext& context,
                                                   std::size_t classes) {
  auto space = std::make_unique<SparseSpace>(context);
  return space->find_reachable(classes) ? std::move(space) : nullptr;
}

}  // namespace game::peg
