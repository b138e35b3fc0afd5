#pragma once

// The loops that all kernels share. A kernel's source file defines KERNEL_TARGET as the attribute
// for its instruction set, includes this, and supplies `Ops`:
//
//   Bits                        a row in registers, with |, & and ^
//   load(bytes), store(bytes, bits), is_zero(bits)
//   nonzero(numbers)            a bit for each of 32 numbers that is not 0. Any bit above a number
//                               of 2^15 or more may be wrong
//   Map(map)(bytes, shift)      bit t of the result is bit (map[t] ^ shift) of the row there
//   Flip(shift)(bits)           the same for the identity map
//
// The attribute goes on each function, because a flag for the whole file would let wide
// instructions leak into inline functions that the other kernels share.

#include <algorithm>
#include <utility>

#include "peg/space/dense/count_loops.hpp"

namespace game::peg {

template <class Ops>
class KernelLoops final : public CountLoops<Ops> {
  using Bits = typename Ops::Bits;

 public:
  explicit KernelLoops(const Layout& layout)
      : CountLoops<Ops>(layout),
        maps_(layout.rim().maps().begin(), layout.rim().maps().end()),
        layout_(layout),
        row_bytes_(layout.plan().row_bytes()) {
    for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
      const std::vector<RowBit>& shifts = layout.rim()[rim_class].shift;
      for (std::size_t g = 0; g < shifts.size(); ++g) class_shifts_[g][rim_class] = shifts[g];
    }
  }

  KERNEL_TARGET std::size_t fill(const FillJob& job, FillSpace& space,
                                 std::byte* chunk) const override {
    std::uint16_t next_sum = 1;
    for (const std::size_t i : job.wanted)
      space.targets[i] = {next_sum++, layout_.rim_class(*job.unit.block, job.unit.rows[i])};
    for (std::size_t word = 0; word < job.jumps.set_words; ++word) {
      for (const int jump : SetBits(job.unit.live.words[word]))
        list_pulls(job, 64 * word + jump, space);
    }
    for (FillSpace::Pulls* pulls : {&space.unchanged, &space.flipped, &space.turned})
      make_pulls(job, *pulls, space);
    return store_rows(job, space, chunk);
  }

 private:
  // Pulls are listed by short loops, which often end in a mispredicted branch, and made by long
  // ones. Meanwhile their rows arrive. Only rows that hold something and allow the jump are
  // visited, so a sparse unit costs little.
  [[gnu::noinline]] KERNEL_TARGET void list_pulls(const FillJob& job, std::uint32_t jump,
                                                  FillSpace& space) const {
    const Source<RowChunk>& source = job.unit.sources[jump];
    FillSpace::Pulls& pulls = source.symmetry != 0 ? space.turned
                              : source.is_plain    ? space.unchanged
                                                   : space.flipped;
    const std::size_t as_stored = job.jumps.core[jump].image[source.symmetry];
    const std::uint64_t* allowed =
        &job.jumps.rows_from[as_stored][layout_.first_word(source.group)];
    const std::span<const InnerPattern> rows = layout_.groups()[source.group];
    // Copies, which the compiler need not read again after each store.
    const std::size_t inner_flip = job.jumps.core[as_stored].inner_flip;
    const std::uint16_t* rows_before = layout_.rows_before(source.symmetry);
    const FillSpace::Target* targets = space.targets.data();
    const std::size_t row_bytes = row_bytes_;
    for (std::size_t word = 0; word < RowChunk::words(rows.size()); ++word) {
      const RowChunk::Index index = source.chunk.index(word);
      const std::byte* stored = source.chunk.stored() + index.before * row_bytes;
      const InnerPattern* patterns = &rows[64 * word];
      FillSpace::Pull* next = &pulls.list[pulls.size];
      for (const std::size_t i : SetBits(index.held & allowed[word])) {
        const std::byte* row = stored + std::popcount(index.held & (bit(i) - 1)) * row_bytes;
        const FillSpace::Target to = targets[rows_before[patterns[i] ^ inner_flip]];
        *next = {row, to, jump};
        __builtin_prefetch(to.sum == 0 ? stored : row);
        next += to.sum == 0 ? 0 : 1;
      }
      pulls.size = next - pulls.list.data();
      if (pulls.size >= FillSpace::Pulls::enough) make_pulls(job, pulls, space);
    }
  }

  [[gnu::noinline]] KERNEL_TARGET void make_pulls(const FillJob& job, FillSpace::Pulls& pulls,
                                                  FillSpace& space) const {
    const std::span list = std::span(pulls.list).first(std::exchange(pulls.size, 0));
    const Source<RowChunk>* sources = job.unit.sources.data();
    const RimMasks* masks = job.jumps.masks.data();
    const typename Ops::Map* maps = maps_.data();
    Row* sums = space.sums.data();
    if (&pulls == &space.unchanged) {
      for (const FillSpace::Pull& pull : list)
        add_to(sums[pull.to.sum], Ops::load(fetching_ahead(pull).row));
    } else if (&pulls == &space.flipped) {
      for (const FillSpace::Pull& pull : list) {
        const auto [row, to, jump] = fetching_ahead(pull);
        const Source<RowChunk>& source = sources[jump];
        const Bits moved = typename Ops::Flip(source.shift)(Ops::load(row));
        add_to(sums[to.sum], moved & Ops::load(&masks[source.condition][to.rim_class]));
      }
    } else {
      for (const FillSpace::Pull& pull : list) {
        const auto [row, to, jump] = fetching_ahead(pull);
        const Source<RowChunk>& source = sources[jump];
        const std::size_t shift = source.shift ^ class_shifts_[source.symmetry][to.rim_class];
        const Bits moved = maps[source.symmetry](row, shift);
        add_to(sums[to.sum], moved & Ops::load(&masks[source.condition][to.rim_class]));
      }
    }
  }

  // A list asks for all its rows in a burst. Asking again just before their turn pays.
  [[gnu::always_inline]] static FillSpace::Pull fetching_ahead(const FillSpace::Pull& pull) {
    __builtin_prefetch((&pull)[FillSpace::Pulls::lookahead].row);
    return pull;
  }

  KERNEL_TARGET static void add_to(Row& sum, const Bits& bits) {
    Ops::store(&sum, Ops::load(&sum) | bits);
  }

  KERNEL_TARGET std::size_t store_rows(const FillJob& job, FillSpace& space,
                                       std::byte* chunk) const {
    const std::span<const InnerPattern> rows = job.unit.rows;
    auto* index = reinterpret_cast<RowChunk::Index*>(chunk);
    std::byte* const stored = chunk + RowChunk::header_bytes(rows.size());
    std::fill(chunk, stored, std::byte{0});
    std::byte* next = stored;
    for (const std::size_t i : job.wanted) {
      const FillSpace::Target target = std::exchange(space.targets[i], {});
      Bits bits = Ops::load(&space.sums[target.sum]) & Ops::load(&layout_.rim().used());
      Ops::store(&space.sums[target.sum], Bits{});
      if (job.seeds != nullptr) bits = bits | Ops::load(&job.seeds[i]);
      if (Ops::is_zero(bits)) continue;
      bits = close_rim(bits, job.jumps, target.rim_class);
      if (job.cut != nullptr) bits = prune(bits, *job.cut, rows[i], target.rim_class);
      if (job.within != nullptr) bits = bits & Ops::load(job.within->at(i, row_bytes_));
      Ops::store(next, bits);
      const std::uint64_t is_held = Ops::is_zero(bits) ? 0 : 1;
      index[i / 64].held |= is_held << i % 64;
      next += is_held * row_bytes_;
    }
    for (std::size_t word = 1; word < RowChunk::words(rows.size()); ++word)
      index[word].before = index[word - 1].before + std::popcount(index[word - 1].held);
    return next == stored ? 0 : next - chunk;
  }

  KERNEL_TARGET Bits close_rim(Bits bits, const JumpTable& jumps, std::size_t rim_class) const {
    while (true) {
      const Bits before = bits;
      for (const RimLine& line : jumps.rim_lines) {
        bits = bits | (typename Ops::Flip(line.shift)(bits) & Ops::load(&line.masks[rim_class]));
      }
      if (jumps.rim_needs_one_pass || Ops::is_zero(bits ^ before)) return bits;
    }
  }

  KERNEL_TARGET static Bits prune(Bits bits, const RowBounds::Cut& cut, InnerPattern row,
                                  PositionClass rim_class) {
    const RowBounds::Steps steps = cut.steps(row);
    for (const int f : SetBits(Ops::nonzero(steps.data()))) {
      bits = bits & Ops::load(&cut.mask(f, steps[f], rim_class));
    }
    return bits;
  }

  std::vector<typename Ops::Map> maps_;  // By motion.
  const Layout& layout_;
  std::size_t row_bytes_;
  std::array<std::array<RowBit, position_classes>, 8> class_shifts_{};  // By motion.
};

}  // namespace game::peg
