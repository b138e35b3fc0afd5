#include "peg/solver/beam.hpp"

#include <algorithm>
#include <bit>

#include "peg/solver/scatter.hpp"
#include "peg/space/jump_filter.hpp"
#include "support/workers.hpp"

namespace game::peg {
namespace {

template <class Bits>
struct Candidate {
  std::int64_t scatter;
  Bits position;
  std::uint32_t parent;
  std::uint32_t jump;
  friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

// Cuts a list down to its `width` best positions, in order, and says whether none was lost.
template <class Bits>
bool keep_best(std::vector<Candidate<Bits>>& all, std::size_t width) {
  const auto is_same = [](const auto& a, const auto& b) { return a.position == b.position; };
  auto kept = all.begin();
  auto next = all.begin();
  // Many are repeats, so the best of the rest are sorted in until there are enough.
  while (next != all.end() && static_cast<std::size_t>(kept - all.begin()) <= width) {
    const auto end = next + std::min<std::ptrdiff_t>(all.end() - next, 2 * width + 1);
    std::nth_element(next, end, all.end());
    std::sort(next, end);
    for (; next != end; ++next) {
      if (kept == all.begin() || !is_same(kept[-1], *next)) *kept++ = *next;
    }
  }
  const auto size = static_cast<std::size_t>(kept - all.begin());
  all.resize(std::min(size, width));
  all.shrink_to_fit();
  return size <= width;
}

template <class Bits>
class BeamSearch {
 public:
  BeamSearch(const wide::Problem& problem, const Beam& beam, const Work& work)
      : problem_(problem),
        beam_(beam),
        jumps_(problem.board.jumps()),
        legal_(jumps_, Direction::forward, to_bits<Bits>(problem.board.full())),
        scatter_(problem),
        workers_(work) {}

  BeamResult run() {
    std::vector<Level> levels = {{{0, to_bits<Bits>(problem_.start)}}};
    const int pegs = static_cast<int>(problem_.start.count());
    bool is_whole = true;
    BeamResult result{.is_solution = problem_.is_solved(problem_.start)};
    for (int ahead = 0; !result.is_solution; ++ahead) {
      workers_.throw_if_stopped();
      workers_.report("looking ahead", ahead / (std::min(beam_.depth, pegs) + 1.0));
      Level next = children(levels.back(), pegs - ahead - 1);
      result.saw_everything = is_whole && next.empty();
      if (next.empty() || ahead == beam_.depth) break;
      is_whole &= keep_best(next, beam_.width);
      result.is_solution = problem_.is_solved(from_bits(next[0].position));
      levels.push_back(std::move(next));
    }
    std::uint32_t index = 0;
    for (std::size_t level = levels.size() - 1; level > 0; index = levels[level--][index].parent)
      result.line.insert(result.line.begin(), jumps_[levels[level][index].jump]);
    return result;
  }

 private:
  using Level = std::vector<Candidate<Bits>>;

  // In an order that depends on the threads. A solved position scores best.
  Level children(const Level& parents, int pegs) {
    const bool may_be_solved =
        problem_.finish.value_or(1).count() == static_cast<std::size_t>(pegs);
    std::vector<Level> by_worker(workers_.size());
    workers_.for_shares(parents.size(), 512, [&](Workers::Share share) {
      Level& found = by_worker[share.worker];
      for (auto parent = static_cast<std::uint32_t>(share.begin); parent < share.end; ++parent) {
        const Bits position = parents[parent].position;
        const auto sums = scatter_.of(position);
        legal_.for_each(position, [&](std::uint32_t jump) {
          const Bits child = position ^ holes_of<Bits>(jumps_[jump]);
          const bool is_solved = may_be_solved && problem_.is_solved(from_bits(child));
          found.push_back(
              {is_solved ? -1 : scatter_.value(scatter_.after(sums, position, jumps_[jump]), pegs),
               child, parent, jump});
        });
        // A graph can have thousands of jumps, whose ends need not all be held at once.
        if (found.size() > most_held * (beam_.width + 1)) keep_best(found, beam_.width + 1);
      }
    });
    for (Level& found : std::span(by_worker).subspan(1))
      by_worker[0].insert(by_worker[0].end(), found.begin(), found.end());
    return std::move(by_worker[0]);
  }

  static constexpr std::size_t most_held = 16;

  const wide::Problem& problem_;
  Beam beam_;
  const std::vector<Jump>& jumps_;
  JumpFilterOf<Bits> legal_;
  Scatter<Bits> scatter_;
  Workers workers_;
};

}  // namespace

// Every level is kept, and the children of one are listed before they are cut down.
double beam_bytes(const wide::Problem& problem, std::size_t width) {
  const bool is_wide = problem.board.hole_count() > Board::max_holes;
  const std::size_t levels =
      problem.start.count() + std::min<std::size_t>(problem.board.jumps().size() / 4, 96);
  return static_cast<double>(width * levels *
                             (is_wide ? sizeof(Candidate<Wide>) : sizeof(Candidate<Position>)));
}

BeamResult beam_search(const wide::Problem& problem, const Beam& beam, const Work& work) {
  if (problem.board.hole_count() > Board::max_holes)
    return BeamSearch<Wide>(problem, beam, work).run();
  return BeamSearch<Position>(problem, beam, work).run();
}

}  // namespace game::peg
