#pragma once

// The loops that all path kernels share. They are compiled as those of kernel_loops.hpp are, with
// these `Ops`:
//
//   add_picked<width>(sums, bytes, stride, picks)    adds a stored strip: see picks.hpp
//   Lanes                        byte sums in registers, with + and |, and & and >> by a number
//   load(sums), store(sums, lanes), is_zero(lanes)
//   store_bytes(bytes, lanes)    for lanes below 256
//   shifted<k>(lanes)            lane i goes to lane i + 2^k if bit k of i is clear; the rest are 0

#include <algorithm>
#include <bit>
#include <utility>

#include "peg/space/dense/path_kernel.hpp"
#include "peg/space/dense/prefetcher.hpp"
#include "support/wide.hpp"

namespace game::peg {

template <class Ops>
class PathLoops final : public PathKernel {
  using Lanes = typename Ops::Lanes;

 public:
  KERNEL_TARGET std::uint32_t sum_row(const PathJob& job, PathSums& sums,
                                      std::byte* room) const override {
    for (const PathPull& pull : job.pulls) add_pull(pull, job.pull_picks, sums);
    for (const RimWave& wave : job.waves) {
      for (const int strip : SetBits(job.held & wave.strips))
        push(sums.bytes[strip], wave.from(strip), job.wave_picks, sums);
    }

    Output out{job, sums, room, 0, std::exchange(sums.width, 0)};
    move_out_by_lines<max_lines>(out);
    while (!Ops::is_zero(out.carries)) {
      out.last_bytes = out.carries = Lanes{};
      out.first = out.end;
      out.end = wider(out.end);
      move_out<0, false>(job.held, out);
    }
    return out.end - (Ops::is_zero(out.last_bytes) ? 1 : 0);
  }

 private:
  // Some bytes of each count of a row, on their way from the sums to the room.
  struct Output {
    const PathJob& job;
    PathSums& sums;
    std::byte* room;
    std::size_t first;
    std::size_t end;
    // ORs over the strips so far.
    Lanes last_bytes{};
    Lanes carries{};
  };

  static std::size_t wider(std::size_t width) {
    if (width == max_width) throw_count_overflow();
    return width + 1;
  }

  // Kept apart, so that it has the registers to itself.
  template <std::size_t width>
  [[gnu::noinline]] KERNEL_TARGET static void add_strips(const PathPull& pull, std::size_t first,
                                                         const StripPicks* picks, ByteSums* sums) {
    const PathPull& later = (&pull)[PathPull::lookahead];
    constexpr std::uint32_t steps_a_strip = width * strip_size / 64 + 1;
    const std::uint32_t steps = steps_a_strip * std::popcount(pull.counts.held);
    Prefetcher fetch(later.counts.bytes, static_cast<std::uint32_t>(later.counts.size()) / steps);
    Prefetcher fetch_route(later.route, sizeof(Route) / 2);  // It has two cache lines.
    fetch_route();

    const Route& route = *pull.route;
    const std::size_t stride = pull.counts.stride();
    const std::byte* next = pull.counts.bytes + first * stride;
    for (const std::size_t strip : SetBits(pull.counts.held)) {
      for (std::size_t i = 0; i < steps_a_strip; ++i) fetch();
      Ops::template add_picked<width>(route[strip].target(sums), next, stride,
                                      picks[route[strip].picks]);
      next += strip_size;
    }
  }

  KERNEL_TARGET static void add_pull(const PathPull& pull, const StripPicks* picks,
                                     PathSums& sums) {
    static constexpr std::array by_width{add_strips<1>, add_strips<2>, add_strips<3>,
                                         add_strips<4>, add_strips<5>, add_strips<6>,
                                         add_strips<7>, add_strips<8>};
    const std::size_t width = pull.counts.width;
    for (std::size_t first = 0; first < width; first += by_width.size()) {
      const auto add = by_width[std::min(width - first, by_width.size()) - 1];
      add(pull, first, picks, &sums.bytes[0][first]);
    }
    sums.width = std::max(sums.width, width);
  }

  // The byte that is left of `sums` and the `carry` from below, which becomes that for the next.
  KERNEL_TARGET static Lanes less_carry(const Lanes& sums, Lanes& carry) {
    const Lanes total = sums + carry;
    carry = total >> 8;
    return total & 0xFF;
  }

  // Adds the counts of a strip to others. They go as bytes, as if they were stored.
  KERNEL_TARGET static void push(const StripSums& strip, std::span<const StripMove> moves,
                                 const StripPicks* picks, PathSums& sums) {
    std::array<std::byte, max_width * strip_size + 1> bytes;
    Lanes carry{};
    for (std::size_t i = 0; i < sums.width; ++i) {
      Ops::store_bytes(&bytes[i * strip_size], less_carry(Ops::load(strip[i]), carry));
      if (i + 1 == sums.width && !Ops::is_zero(carry)) sums.width = wider(sums.width);
    }
    const std::size_t width = sums.width;
    bytes[width * strip_size] = {};  // See `StripChunkWriter::finish`.
    for (const StripMove move : moves) {
      ByteSums* const target = move.target(sums.bytes[0].data());
      const StripPicks own = picks[move.picks];
      for (std::size_t i = 0; i < width; ++i)
        Ops::template add_picked<1>(target + i, &bytes[i * strip_size], 0, own);
    }
  }

  // Adds the paths that end with jumps along the first so many lines, in any order. Those that take
  // the last line have jumps along the others both before and after.
  template <int lines>
  KERNEL_TARGET static Lanes along(const Lanes& counts) {
    if constexpr (lines == 0) {
      return counts;
    } else {
      const Lanes without_last = along<lines - 1>(counts);
      return without_last + along<lines - 1>(Ops::template shifted<lines - 1>(without_last));
    }
  }

  // The most counts that `along` adds up in one lane: 1, 2, 5, 16, 65.
  static constexpr int terms_along(int lines) {
    return lines == 0 ? 1 : 1 + lines * terms_along(lines - 1);
  }

  // Strips with as many lines go together, which spares a mispredicted branch for each.
  template <int lines>
  [[gnu::always_inline]] KERNEL_TARGET static void move_out_by_lines(Output& out) {
    const StripSet strips = out.job.held & out.job.kinds.with_lines[lines];
    if (lines > 0 && std::ssize(out.job.pulls) * terms_along(lines) > bytes_a_lane) {
      move_out<lines, true>(strips, out);
    } else {
      move_out<lines, false>(strips, out);
    }
    if constexpr (lines > 0) move_out_by_lines<lines - 1>(out);
  }

  // Makes the jumps along the lines, and the carries. The bytes go to the room and onto their pile,
  // and only the last carry stays in the sums.
  template <int lines, bool carries_first>
  [[gnu::always_inline]] KERNEL_TARGET static void move_out(StripSet strips, Output& out) {
    const PathJob& job = out.job;
    const StripRow row{out.room, job.held};
    for (const int strip : SetBits(strips)) {
      StripPile& pile = job.piles[job.kinds.shape[strip]];
      StripSums& sums = out.sums.bytes[strip];
      std::byte* next = out.room + out.first * row.stride() + row.offset_of(strip);
      Lanes bytes{}, early_carry{}, carry{};
      for (std::size_t i = out.first; i < out.end; ++i, next += row.stride()) {
        bytes = Ops::load(sums[i]);
        Ops::store(sums[i], Lanes{});
        if (carries_first) bytes = less_carry(bytes, early_carry);
        bytes = less_carry(along<lines>(bytes), carry);
        Ops::store(pile.sums[i], Ops::load(pile.sums[i]) + bytes);
        Ops::store_bytes(next, bytes);
      }
      if (carries_first) carry = carry + along<lines>(early_carry);
      Ops::store(sums[out.end], carry);
      out.last_bytes = out.last_bytes | bytes;
      out.carries = out.carries | carry;
      if (++pile.size == bytes_a_lane) [[unlikely]]
        job.empty_pile(job.kinds.shape[strip]);
    }
  }
};

}  // namespace game::peg
