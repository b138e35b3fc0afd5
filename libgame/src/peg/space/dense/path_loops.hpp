#pragma once

// The loops that all path kernels share. They are compiled as those of kernel_loops.hpp are, with
// these `Ops`:
//
//   Lanes                 an octet in registers, with + and |, and with & and >> by a number
//   load(octet), store(octet, lanes), is_zero(lanes)
//   pick(octet, picks)    see picks.hpp
//   unpacking(picks, width), unpack(bytes, unpacking)    the same from a stored octet
//   pack(bytes, lanes, width)                            it may write a whole octet

#include <algorithm>
#include <bit>
#include <utility>

#include "peg/space/dense/path_kernel.hpp"
#include "support/wide.hpp"

namespace game::peg {

template <class Ops>
class PathLoops final : public PathKernel {
  using Lanes = typename Ops::Lanes;

 public:
  // No lane may be the sum of more than `limbs_a_lane` limbs. Bounds on that number are kept, so
  // that most rows need their carries made only once on the way.
  KERNEL_TARGET Planes sum_row(const PathJob& job, PathSums& sums, std::size_t row,
                               LimbChunkWriter& chunk) const override {
    StripFetcher::Pace pace(job.coming, steps_for(job, sums.limbs));
    int pulled = static_cast<int>(sums.limbs);  // For the lanes that no wave has reached.
    for (const PathPull& pull : job.pulls) {
      if (pulled == limbs_a_lane) pulled = carry(sums, job.strips);
      __builtin_prefetch((&pull)[1].route);
      add_pull(pull, job.unpackings[pull.plane.width], sums.planes[pull.limb], pace);
      sums.limbs = std::max(sums.limbs, pull.limb + 1);
      ++pulled;
    }
    int most = pulled;
    for (const RimWave& wave : job.waves) {
      if (pulled + wave.most_sources * most > limbs_a_lane) most = pulled = carry(sums, job.strips);
      for (std::size_t limb = 0; limb < sums.limbs; ++limb)
        add_wave(wave, job.wave_picks, sums.planes[limb], pace);
      most = pulled + wave.most_sources * most;
    }
    Planes planes;
    for (std::size_t limb = 0; limb < sums.limbs; ++limb)
      planes[limb] = move_out(sums, limb, job.strips, row, chunk);
    sums.limbs = 0;
    return planes;
  }

  [[nodiscard]] Octet unpacking(const Octet& picks, std::size_t width) const override {
    return Ops::unpacking(picks, width);
  }

  KERNEL_TARGET void add(StoredPlane plane, Plane& sum) const override {
    const std::byte* next = plane.strips;
    for (const std::size_t i : SetBits(plane.held)) {
      for (std::size_t half = 0; half < 2; ++half, next += plane.octet_bytes())
        add_to(sum[2 * i + half], Ops::unpack(next, in_order[plane.width]));
    }
  }

 private:
  static constexpr std::uint32_t limb_mask = (1U << limb_bits) - 1;
  static constexpr auto in_order = [] {
    Octet picks{};
    for (std::size_t lane = 0; lane < Octet::size; ++lane) picks.lanes[lane] = pick_of(lane);
    std::array<Octet, limb_bytes + 1> by_width{};
    for (std::size_t width = 1; width <= limb_bytes; ++width)
      by_width[width] = Ops::unpacking(picks, width);
    return by_width;
  }();

  KERNEL_TARGET static void add_to(Octet& sum, const Lanes& lanes) {
    Ops::store(sum, Ops::load(sum) + lanes);
  }

  // The fetcher takes a step for each strip, and for each batch of a wave.
  KERNEL_TARGET static std::size_t steps_for(const PathJob& job, std::size_t limbs) {
    std::size_t steps = 0;
    for (const PathPull& pull : job.pulls) {
      steps += std::popcount(pull.plane.held);
      limbs = std::max(limbs, pull.limb + 1);
    }
    for (const RimWave& wave : job.waves) steps += limbs * wave.batches.size();
    return steps;
  }

  KERNEL_TARGET static void add_pull(const PathPull pull, const Strip* unpackings, Plane& sum,
                                     StripFetcher::Pace& pace) {
    const std::byte* next = pull.plane.strips;
    const std::size_t step = pull.plane.octet_bytes();
    for (const std::size_t i : SetBits(pull.plane.held)) {
      pace.step();
      const StripMove& move = (*pull.route)[i];
      const Strip& both = move.picks.in(unpackings);
      Octet& first = move.to.in(sum.data());
      Octet& second = move.to.twin().in(sum.data());
      const Lanes to_first = Ops::unpack(next, both.halves[0]);
      const Lanes to_second = Ops::unpack(next + step, both.halves[1]);
      add_to(first, to_first);
      add_to(second, to_second);
      next += 2 * step;
    }
  }

  KERNEL_TARGET static void add_wave(const RimWave& wave, const Octet* picks, Plane& sum,
                                     StripFetcher::Pace& pace) {
    for (const RimWave::Batch& batch : wave.batches) {
      pace.step();
      std::array<Lanes, 4> moved;
      std::array<Octet*, 4> to;
      for (std::size_t i = 0; i < batch.size(); ++i) {
        moved[i] = Ops::pick(batch[i].from.in(sum.data()), batch[i].picks.in(picks));
        to[i] = &batch[i].to.in(sum.data());
      }
      for (std::size_t i = 0; i < batch.size(); ++i) add_to(*to[i], moved[i]);
    }
  }

  // Leaves each lane one limb, and returns that number.
  KERNEL_TARGET static int carry(PathSums& sums, std::size_t strips) {
    for (std::size_t limb = 0; limb < sums.limbs; ++limb) {
      Plane& plane = sums.planes[limb];
      Plane& above = sums.planes[limb + 1];
      Lanes carried{};
      for (std::size_t i = 0; i < 2 * strips; ++i) {
        const Lanes lanes = Ops::load(plane[i]);
        Ops::store(plane[i], lanes & limb_mask);
        add_to(above[i], lanes >> limb_bits);
        carried = carried | lanes >> limb_bits;
      }
      grow_if(carried, limb, sums);
    }
    return 1;
  }

  // It makes the plane's last carries on the way.
  KERNEL_TARGET static StoredPlane move_out(PathSums& sums, std::size_t limb, std::size_t strips,
                                            std::size_t row, LimbChunkWriter& chunk) {
    Lanes carried{};
    const std::uint32_t width = width_for(sums.planes[limb], strips);
    std::byte* next = chunk.room();
    std::uint32_t held = 0;
    for (std::size_t i = 0; i < strips; ++i) {
      Lanes kept{};
      for (std::size_t half = 0; half < 2; ++half) {
        Octet& octet = sums.planes[limb][2 * i + half];
        const Lanes lanes = Ops::load(octet);
        Ops::store(octet, Lanes{});
        add_to(sums.planes[limb + 1][2 * i + half], lanes >> limb_bits);
        carried = carried | lanes >> limb_bits;
        Ops::pack(next + half * Octet::size * width, lanes, width);
        kept = kept | (lanes & limb_mask);
      }
      const std::uint32_t is_held = Ops::is_zero(kept) ? 0 : 1;
      held |= is_held << i;
      next += is_held * Strip::size * width;
    }
    grow_if(carried, limb, sums);
    return chunk.add_plane(row, limb, held, width);
  }

  KERNEL_TARGET static std::uint32_t width_for(const Plane& sum, std::size_t strips) {
    Lanes all{};
    for (std::size_t i = 0; i < strips; ++i)
      all = all | (Ops::load(sum[2 * i]) | Ops::load(sum[2 * i + 1]));
    return 1 + (Ops::is_zero(all >> 8) ? 0 : 1) + (Ops::is_zero(all >> 16) ? 0 : 1);
  }

  KERNEL_TARGET static void grow_if(const Lanes& carried, std::size_t limb, PathSums& sums) {
    if (limb + 1 == sums.limbs && !Ops::is_zero(carried)) ++sums.limbs;
    if (sums.limbs > max_limbs) throw_count_overflow();
  }
};

}  // namespace game::peg
