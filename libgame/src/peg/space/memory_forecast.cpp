#include "peg/space/memory_forecast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "peg/solver/position_class.hpp"
#include "peg/space/dense/spiller.hpp"
#include "peg/space/dense/strip_chunk.hpp"
#include "peg/space/dense/value_chunk.hpp"
#include "peg/space/jump_set.hpp"
#include "text/text.hpp"

namespace game::peg {
namespace {

constexpr std::size_t quick_sample = 64;
constexpr std::size_t full_sample = 1200;
constexpr double worth_sampling = 128 << 20;  // The bytes of rows that take about a second.
constexpr int every_key = 1 << 16;

// The sample's search finds about three in four reachable positions, and half of the winning.
constexpr double reachable_margin = 1.4;
constexpr double winning_margin = 2;

// An entry takes the bytes that its value needs: see `ValueChunk`.
constexpr double least_entry = least_entry_bytes;
constexpr double wide_entry = sizeof(RowBit) + sizeof(Wide) - 1;
constexpr double chance_entry = sizeof(RowBit) + sizeof(double);

// Hardly any position is reached in more than 5 ways for each jump made.
constexpr double bits_a_jump = 2.33;

// Burnside's lemma, for the patterns of the outer holes.
double count_blocks(const Plan& plan) {
  double unmoved = 0;
  for (const Symmetry& symmetry : plan.folded) {
    int cycles = 0;
    for (Position left = plan.outer; left != 0; ++cycles) {
      for (int hole = std::countr_zero(left); has_bit(left, hole); hole = symmetry.image[hole])
        left ^= bit(hole);
    }
    unmoved += std::ldexp(1, cycles);
  }
  return unmoved / static_cast<double>(plan.folded.size());
}

// Slabs are a part of the limit, from 16 KiB to 2 MiB, and each sweep leaves some partly filled.
double with_slack(double bytes) {
  return 1.1 * bytes + std::clamp(bytes / 4, 128.0 * (1 << 10), 16.0 * (1 << 20));
}

}  // namespace

MemoryForecast::MemoryForecast(const Problem& problem, const Plan& plan, const Query& query,
                               const SolverOptions& options, Workers& workers)
    : problem_(problem),
      plan_(plan),
      query_(query),
      options_(options),
      workers_(workers),
      can_finish_(!possible_finishes(problem).empty()),
      blocks_(count_blocks(plan)) {}

void MemoryForecast::take_sample(std::size_t size) {
  if (sample_size_ >= size) return;
  workers_.report("estimating the memory", 0);
  sample_.emplace(problem_, size, workers_);
  sample_size_ = size;
}

// Empty rows take no room, so a plan can fit in less than its bound, but hardly in a sixteenth.
bool MemoryForecast::allows_dense() const {
  const bool is_unlimited = options_.memory == 0 || !options_.work_dir.empty();
  return options_.method != Method::sparse && plan_.can_be_indexed() &&
         (is_unlimited || plan_.window_bytes() / 16 <= static_cast<double>(options_.memory));
}

bool MemoryForecast::rules_out(Method method) {
  const auto limit = static_cast<double>(options_.memory);
  if (options_.memory == 0) return false;
  if (method == Method::dense) {
    const double with_every_value = plan_.total_bytes() * (1 + 8 * wide_entry);
    const bool is_safe = !options_.work_dir.empty() || with_every_value < limit;
    if (is_safe || plan_.total_bytes() < worth_sampling) return false;
  }
  take_sample(quick_sample);
  if (bytes(method, Side::middle) <= limit) return false;
  take_sample(full_sample);
  return bytes(method, Side::low) > limit;
}

// What is enough for each way of working that the options allow.
std::vector<double> MemoryForecast::figures() {
  take_sample(full_sample);
  std::vector<double> all;
  if (options_.method != Method::dense && sample_->says_anything())
    all.push_back(sparse_bytes(Side::high));
  if (options_.method != Method::sparse && plan_.can_be_indexed()) {
    all.push_back(dense_bytes(Side::high));
    if (!options_.work_dir.empty()) all.push_back(spilling_bytes());
  }
  std::sort(all.begin(), all.end());
  return all;
}

double MemoryForecast::enough() {
  const std::vector<double> all = figures();
  return all.empty() ? plan_.total_bytes() : all.front();
}

MemoryError MemoryForecast::refusal(std::uint64_t allowed) {
  if (options_.method == Method::dense && !plan_.can_be_indexed()) {
    return {plan_.window_bytes(),
            problem_.board.lattice() == Lattice::graph
                ? "a graph needs the sparse method"
                : "this board is too large for the dense method, in any memory",
            Remedy::none, true};
  }
  const auto limit = static_cast<double>(allowed);
  const std::vector<double> all = figures();
  // A figure within the limit has just been proven wrong.
  const auto figure = std::upper_bound(all.begin(), all.end(), limit);
  const bool is_known = figure != all.end();
  const double needed = is_known ? *figure : limit;
  std::string message = "this needs more memory than the limit of " + size_text(limit);
  if (!is_known) {
    message += "; that is only a lower bound";
  } else if (sample_->says_anything()) {
    message = MemoryError(needed, allowed).what();
  } else {
    // The figure is then the plan's bound, of which a few pegs on a large board use little.
    message += fmt::format(", and at most {}", size_text(needed));
  }
  const bool could_spill =
      options_.work_dir.empty() && options_.method != Method::sparse && plan_.can_be_indexed();
  if (!could_spill || spilling_bytes() >= needed) return {needed, message, Remedy::none, !is_known};
  if (spilling_bytes() > limit) {
    message += "; with a work folder it would need about " + size_text(spilling_bytes());
  }
  return {needed, message, Remedy::use_work_dir, !is_known};
}

double MemoryForecast::bytes(Method method, Side side) const {
  return method == Method::dense ? dense_bytes(side) : sparse_bytes(side);
}

double MemoryForecast::dense_bytes(Side side) const {
  const int window = plan_.reach + 1;
  const double reachable = in_layers(Set::reachable, side, window);
  if (side != Side::high) {
    return std::max(reachable * (query_.counts_games ? least_entry : 1.0 / 8), value_bytes(side));
  }
  // Blocks that are their own mirror image hold rows twice.
  const double repeats = blocks_ * static_cast<double>(plan_.folded.size()) /
                         std::ldexp(1, std::popcount(plan_.outer));
  const double rows = repeats * (can_finish_ ? plan_.total_bytes() : plan_.window_bytes());
  const double index_share = sizeof(std::uint16_t) / static_cast<double>(plan_.row_bytes() + 2);
  const double value_index =
      2 * index_share * repeats * (keeps_all_values() ? plan_.total_bytes() : plan_.window_bytes());
  const double games = query_.counts_games ? repeats * strip_bytes(reachable) + value_index : 0;
  const double winning_rows =
      std::min(rows, rows * index_share + in_layers(Set::winning, side, every_key) *
                                              static_cast<double>(plan_.row_bytes()) / 4);
  const double values = value_bytes(side) > 0 ? repeats * value_bytes(side) + value_index : 0;
  // Each unit is padded to whole rows, and starts with an empty one.
  const double padding = table_bytes() / sizeof(Layer::Place) * sizeof(Row);
  return with_slack(index_bytes() + table_bytes() + padding +
                    std::max(rows + games, winning_rows + values));
}

double MemoryForecast::value_bytes(Side side) const {
  if (!can_finish_ || query_.values == Query::Values::none) return 0;
  const double window = in_layers(Set::winning, side, plan_.reach + 2);
  const double all = in_layers(Set::winning, side, every_key);
  if (query_.values == Query::Values::all_moves) {
    const double entry = std::ceil((problem_.board.hole_count() + 15) / 8.0);
    return least_entry * all + entry * in_layers(Set::winning, side, plan_.reach + 1);
  }
  return (side == Side::high ? count_entry() : least_entry) * (keeps_all_values() ? all : window);
}

double MemoryForecast::count_entry() const {
  const double bits = bits_a_jump * std::popcount(problem_.start) + 9;
  return std::clamp(bits / 8, query_.counts_games ? chance_entry : least_entry, wide_entry);
}

// The counts of paths to the `reachable` positions of the widest window, which comes after about
// half of the jumps. Positions lie in clusters, so the share of strips that hold one is
// seldom over twice the square root of the share of lanes that do.
double MemoryForecast::strip_bytes(double reachable) const {
  const double all_lanes = 8 * plan_.window_bytes();
  const double lanes = std::min({all_lanes, 2 * std::sqrt(reachable * all_lanes),
                                 reachable * static_cast<double>(strip_size)});
  const double bits = bits_a_jump * std::popcount(problem_.start) / 2;
  return lanes * (3 + bits / 8);
}

// Whatever cannot go to disk: the tables, and the threads' copies of the largest possible chunks.
double MemoryForecast::spilling_bytes() const {
  const double layer = *std::max_element(plan_.layer_bytes.begin(), plan_.layer_bytes.end());
  const double units = blocks_ / 8;  // Most of a wide layer's rows are in at least this many.
  double chunk = layer / units;
  const double positions = 8 * chunk;
  if (query_.counts_games) {
    chunk = positions * wide_entry;
  } else if (value_bytes(Side::high) > 0) {
    const double winning = 4 * in_layers(Set::winning, Side::high, 1) / units;
    chunk = std::max(chunk, std::min(positions, winning) * wide_entry);
  }
  const double copies = Spiller::buffer_bytes(problem_.board, plan_, workers_.size(), chunk) -
                        static_cast<double>(workers_.size() * Spiller::overdraft);
  return with_slack(index_bytes() + table_bytes() + std::max(copies, 0.0));
}

double MemoryForecast::index_bytes() const {
  return std::ldexp(sizeof(BlockImage), std::popcount(plan_.outer)) +
         blocks_ * (2 * sizeof(Block) + 3 * sizeof(JumpSet));
}

// A block has a place in a layer for each weight that its inner holes can have.
double MemoryForecast::table_bytes() const {
  const double weights = plan_.weight(plan_.inner) + 1;
  const double window = std::min(weights, plan_.reach + 2.0);
  const double layers = (can_finish_ ? weights : 0) + (keeps_all_values() ? weights : 2 * window);
  return blocks_ * layers * sizeof(Layer::Place);
}

double MemoryForecast::sparse_bytes(Side side) const {
  constexpr double key = 10;  // As `SparseLevel` counts it.
  const double reachable = in_levels(Set::reachable, side, every_key);
  const double games = query_.counts_games ? in_levels(Set::reachable, side, 2) : 0;
  double winning = 0;
  if (can_finish_) {
    const int span = keeps_all_values() ? every_key : 3;
    winning = key * in_levels(Set::winning, side, every_key);
    if (query_.values != Query::Values::none)
      winning += sizeof(Wide) * in_levels(Set::winning, side, span);
  }
  const double lists = key * reachable + std::max(sizeof(Wide) * games, winning);
  // A quarter of the limit goes to the batch in hand.
  return side == Side::high ? 1.5 * lists + (1 << 16) : lists;
}

double MemoryForecast::in_layers(Set set, Side side, int span) const {
  if (set == Set::winning && !winning_.empty()) return widest_window(winning_, span);
  if (side == Side::high && !sample_->says_anything())
    return 8 * widest_window(plan_.layer_bytes, span);
  const double margin = set == Set::winning ? winning_margin : reachable_margin;
  const double positions =
      sample_->most(set, side, [&](Position position) { return plan_.weight(position); }, span);
  return (side == Side::high ? margin : 1) * positions / static_cast<double>(plan_.folded.size());
}

double MemoryForecast::in_levels(Set set, Side side, int span) const {
  const double margin = set == Set::winning ? winning_margin : reachable_margin;
  const double positions =
      sample_->most(set, side, [](Position position) { return std::popcount(position); }, span);
  return (side == Side::high ? margin : 1) * positions /
         static_cast<double>(plan_.symmetries.size());
}

bool MemoryForecast::keeps_all_values() const {
  return query_.values == Query::Values::all_counts || query_.values == Query::Values::all_moves;
}

}  // namespace game::peg
