#pragma once

// The loops that all path kernels share. They are compiled as those of kernel_loops.hpp are, with
// these `Ops`:
//
//   add_picked<width>(sums, bytes, stride, picks)    adds a stored strip: see picks.hpp
//   widen(byte_sums, half), clear(byte_sums)
//   Lanes                    an octet in registers, with + and |, and with &, << and >> by a number
//   load(octet), store(octet, lanes), is_zero(lanes), pick(octet, picks)
//   split(halves, bytes, stride)                     stores the three bytes of a strip's limbs

#include <algorithm>
#include <bit>
#include <utility>

#include "peg/space/dense/path_kernel.hpp"
#include "support/wide.hpp"

namespace game::peg {

template <class Ops>
class PathLoops final : public PathKernel {
  using Lanes = typename Ops::Lanes;
  using Halves = std::array<Lanes, 2>;
  using Pace = StripFetcher::Pace;

 public:
  KERNEL_TARGET std::uint32_t sum_row(const PathJob& job, PathSums& sums,
                                      std::byte* room) const override {
    Pace pace(job.coming, steps_for(job));
    for (const PathPull& pull : job.pulls) add_pull(pull, job.pull_picks, sums, pace);
    std::size_t limbs = limbs_in(std::exchange(sums.width, 0));
    for (std::size_t limb = 0; limb < limbs; ++limb) pace = join(sums, limb, job.held, pace);

    // No lane may be the sum of more than `limbs_a_lane` limbs. These bound that number, for the
    // lanes that no wave has reached and for all, so that carries are seldom made on the way.
    int pulled = std::min(static_cast<int>(job.pulls.size()) + 1, most_jumps_in);
    int most = pulled;
    for (const RimWave& wave : job.waves) {
      if ((job.held & wave.strips) == 0) continue;
      if (pulled + wave.most_sources * most > limbs_a_lane) {
        for (std::size_t limb = 0; limb < limbs; ++limb)
          grow_if(carry(&sums.planes[limb], job.held), limb, limbs);
        most = pulled = 1;
      }
      add_wave(wave, job, sums, limbs, pace);
      most = pulled + wave.most_sources * most;
    }

    std::uint32_t width = 0;
    const std::size_t stride = StripRow{room, job.held}.stride();
    for (std::size_t limb = 0; limb < limbs; ++limb, room += limb_bytes * stride) {
      const Lanes all_bits = move_out(&sums.planes[limb], job.held, room, job.pile(limb), pace);
      grow_if(all_bits, limb, limbs);
      for (std::size_t i = 0; i < limb_bytes; ++i)
        width = Ops::is_zero((all_bits & limb_mask) >> 8 * i) ? width : limb * limb_bytes + i + 1;
    }
    return width;
  }

 private:
  static constexpr std::uint32_t limb_mask = (1U << limb_bits) - 1;

  static constexpr std::size_t limbs_in(std::size_t bytes) {
    return (bytes + limb_bytes - 1) / limb_bytes;
  }

  static constexpr std::size_t lines_in(std::size_t width) {
    return (width * strip_size + StripFetcher::line - 1) / StripFetcher::line;
  }

  KERNEL_TARGET static void add_to(Octet& sum, const Lanes& lanes) {
    Ops::store(sum, Ops::load(sum) + lanes);
  }

  // Each loop below takes a step of the fetcher for each strip, or for each line that it reads.
  KERNEL_TARGET static std::size_t steps_for(const PathJob& job) {
    std::size_t steps = 0;
    std::uint32_t width = 0;
    for (const PathPull& pull : job.pulls) {
      steps += lines_in(pull.counts.width) * std::popcount(pull.counts.held);
      width = std::max(width, pull.counts.width);
    }
    std::size_t steps_a_limb = 2 * std::popcount(job.held);
    for (const RimWave& wave : job.waves) steps_a_limb += std::popcount(job.held & wave.strips);
    return steps + limbs_in(width) * steps_a_limb;
  }

  // The inner loops are kept apart, so that each has the registers to itself.
  template <std::size_t width>
  [[gnu::noinline]] KERNEL_TARGET static Pace add_strips(const PathPull& pull, std::size_t first,
                                                         const StripPicks* picks, ByteSums* sums,
                                                         Pace pace) {
    const Route& route = *pull.route;
    const std::size_t stride = pull.counts.stride();
    const std::byte* next = pull.counts.bytes + first * stride;
    for (const std::size_t strip : SetBits(pull.counts.held)) {
      for (std::size_t i = 0; i < lines_in(width); ++i) pace.step();
      Ops::template add_picked<width>(&route[strip].to.in(sums), next, stride,
                                      picks[route[strip].picks]);
      next += strip_size;
    }
    return pace;
  }

  KERNEL_TARGET static void add_pull(const PathPull& pull, const StripPicks* picks, PathSums& sums,
                                     Pace& pace) {
    static constexpr std::array by_width{add_strips<1>, add_strips<2>, add_strips<3>,
                                         add_strips<4>, add_strips<5>, add_strips<6>,
                                         add_strips<7>, add_strips<8>};
    const std::size_t width = pull.counts.width;
    for (std::size_t first = 0; first < width; first += by_width.size()) {
      const auto add = by_width[std::min(width - first, by_width.size()) - 1];
      pace = add(pull, first, picks, &sums.bytes[0][first], pace);
    }
    sums.width = std::max(sums.width, width);
  }

  // Turns the sums of three bytes into those of a limb.
  [[gnu::noinline]] KERNEL_TARGET static Pace join(PathSums& sums, std::size_t limb, StripSet held,
                                                   Pace pace) {
    Plane& plane = sums.planes[limb];
    for (const std::size_t strip : SetBits(held)) {
      pace.step();
      ByteSums* const bytes = &sums.bytes[strip][limb * limb_bytes];
      for (std::size_t half = 0; half < 2; ++half) {
        const Lanes upper = Ops::widen(bytes[1], half) + (Ops::widen(bytes[2], half) << 8);
        Ops::store(plane[2 * strip + half], Ops::widen(bytes[0], half) + (upper << 8));
      }
      for (std::size_t i = 0; i < limb_bytes; ++i) Ops::clear(bytes[i]);
    }
    return pace;
  }

  // A wave on so many `planes` at once, which share the reading of its moves.
  template <std::size_t limbs>
  [[gnu::noinline]] KERNEL_TARGET static Pace add_rounds(const RimWave& wave, const PathJob& job,
                                                         Plane* planes, Pace pace) {
    const Octet* const all_picks = job.wave_picks;
    const RimWave::Round* const rounds = wave.rounds.data();
    for (const std::size_t strip : SetBits(job.held & wave.strips)) {
      std::array<Halves, limbs> added{};
      const RimWave::Round* round = rounds + wave.first_round[strip];
      const RimWave::Round* const end = rounds + wave.first_round[strip + 1];
      do {
#pragma GCC unroll 2
        for (std::size_t half = 0; half < 2; ++half) {
          const auto [from, picks] = (*round)[half];
#pragma GCC unroll 3
          for (std::size_t limb = 0; limb < limbs; ++limb)
            added[limb][half] =
                added[limb][half] + Ops::pick(from.in(planes[limb].data()), picks.in(all_picks));
        }
      } while (++round != end);
#pragma GCC unroll 3
      for (std::size_t limb = 0; limb < limbs; ++limb) {
        pace.step();
        add_to(planes[limb][2 * strip], added[limb][0]);
        add_to(planes[limb][2 * strip + 1], added[limb][1]);
      }
    }
    return pace;
  }

  KERNEL_TARGET static void add_wave(const RimWave& wave, const PathJob& job, PathSums& sums,
                                     std::size_t limbs, Pace& pace) {
    static constexpr std::array by_limbs{add_rounds<1>, add_rounds<2>, add_rounds<3>};
    for (std::size_t first = 0; first < limbs; first += by_limbs.size())
      pace = by_limbs[std::min(limbs - first, by_limbs.size()) - 1](wave, job, &sums.planes[first],
                                                                    pace);
  }

  // Hands a strip's carries to the next of the `planes`, and returns what is left.
  KERNEL_TARGET static Halves less_carries(Plane* planes, std::size_t strip, Lanes& all_bits) {
    Halves kept;
    for (std::size_t half = 0; half < 2; ++half) {
      const Lanes lanes = Ops::load(planes[0][2 * strip + half]);
      add_to(planes[1][2 * strip + half], lanes >> limb_bits);
      all_bits = all_bits | lanes;
      kept[half] = lanes & limb_mask;
    }
    return kept;
  }

  // Leaves each lane of the first of the `planes` one limb, and returns the OR of what they were.
  KERNEL_TARGET static Lanes carry(Plane* planes, StripSet held) {
    Lanes all_bits{};
    for (const std::size_t strip : SetBits(held)) {
      const Halves kept = less_carries(planes, strip, all_bits);
      for (std::size_t half = 0; half < 2; ++half)
        Ops::store(planes[0][2 * strip + half], kept[half]);
    }
    return all_bits;
  }

  // The same, but that the limbs go to `room` and onto the `pile`.
  KERNEL_TARGET static Lanes move_out(Plane* planes, StripSet held, std::byte* room, Plane& pile,
                                      Pace& pace) {
    const std::size_t stride = StripRow{room, held}.stride();
    Lanes all_bits{};
    for (const std::size_t strip : SetBits(held)) {
      pace.step();
      const Halves kept = less_carries(planes, strip, all_bits);
      for (std::size_t half = 0; half < 2; ++half) {
        Ops::store(planes[0][2 * strip + half], Lanes{});
        add_to(pile[2 * strip + half], kept[half]);
      }
      Ops::split(kept, room, stride);
      room += strip_size;
    }
    return all_bits;
  }

  KERNEL_TARGET static void grow_if(const Lanes& all_bits, std::size_t limb, std::size_t& limbs) {
    if (limb + 1 == limbs && !Ops::is_zero(all_bits >> limb_bits)) ++limbs;
    if (limbs > max_limbs) throw_count_overflow();
  }
};

}  // namespace game::peg
