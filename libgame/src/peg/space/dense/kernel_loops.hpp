#pragma once

// The loops that all kernels share. A kernel's source file defines KERNEL_TARGET as the attribute
// for its instruction set, includes this, and supplies `Ops`:
//
//   Bits                        a row in registers, with |, & and ^
//   load(bytes), store(bytes, bits), is_zero(bits)
//   permute(bytes, g, shift)    bit t of the result is bit (maps[g][t] ^ shift) of the row there
//   flip(bits, shift)           the same for the identity map
//   add_population(sums, bits)  adds the number of set bits to the words of `sums`
//
// The attribute goes on each function, because a flag for the whole file would let wide
// instructions leak into inline functions that the other kernels share.

#include "peg/space/dense/kernel.hpp"

namespace game::peg {

template <class Ops>
class KernelLoops final : public RowKernel {
  using Bits = typename Ops::Bits;

 public:
  explicit KernelLoops(const Layout& layout)
      : ops_(layout.rim().maps()),
        layout_(layout),
        row_bytes_(layout.plan().row_bytes()),
        rim_holes_(std::popcount(layout.plan().rim.holes)) {}

  KERNEL_TARGET std::size_t fill(const FillJob& job, std::byte* chunk) const override {
    const std::span<const InnerPattern> rows = job.unit.rows;
    auto* slots = reinterpret_cast<std::uint16_t*>(chunk);
    std::byte* stored = chunk + RowChunk::header_bytes(rows.size());
    Ops::store(stored, Bits{});
    std::uint16_t next_slot = 1;
    std::array<Pulls, 2> pulls;
    plan_pulls(job, 0, pulls[0]);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i + 1 < rows.size()) plan_pulls(job, i + 1, pulls[(i + 1) % 2]);
      slots[i] = 0;
      if (pulls[i % 2].size == 0 && job.seeds == nullptr) continue;
      Bits bits = pull(pulls[i % 2]);
      if (job.seeds != nullptr) bits = bits | Ops::load(&job.seeds[i]);
      bits =
          close_rim(bits, job.jumps, job.jumps.masks(layout_.rim_class(*job.unit.block, rows[i])));
      if (job.within != nullptr) bits = bits & Ops::load(job.within->at(i, row_bytes_));
      Ops::store(stored + next_slot * row_bytes_, bits);
      const bool is_empty = Ops::is_zero(bits);
      slots[i] = is_empty ? 0 : next_slot;
      next_slot += is_empty ? 0 : 1;
    }
    return next_slot == 1 ? 0 : stored - chunk + next_slot * row_bytes_;
  }

  KERNEL_TARGET void count(const Block& block, std::span<const InnerPattern> rows, RowChunk chunk,
                           LevelCounts& counts) const override {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (!chunk.has(i)) continue;
      const Bits bits = Ops::load(chunk.at(i, row_bytes_));
      const Row* with_pegs = layout_.rim()[layout_.rim_class(block, rows[i])].with_pegs.data();
      Row* sums = &counts[block.peg_count + layout_.inner(rows[i]).peg_count];
      for (int pegs = 0; pegs <= rim_holes_; ++pegs) {
        Ops::add_population(sums[pegs], bits & Ops::load(&with_pegs[pegs]));
      }
    }
  }

 private:
  // The rows that lead into one row. They are listed a row ahead, so that they arrive in time.
  struct Pulls {
    struct Item {
      const std::byte* row;
      const Row* mask;
      std::uint32_t symmetry;
      std::uint32_t shift;
    };
    std::size_t size;
    std::array<Item, JumpSet::capacity> items;
  };

  KERNEL_TARGET void plan_pulls(const FillJob& job, std::size_t index, Pulls& pulls) const {
    pulls.size = 0;
    if (job.within != nullptr && !job.within->has(index)) return;
    const InnerPattern row = job.unit.rows[index];
    const PositionClass rim_class = layout_.rim_class(*job.unit.block, row);
    const Row* masks = job.jumps.masks(rim_class);
    const RowBit* class_shift = layout_.rim()[rim_class].shift.data();
    const JumpSet& allowed = job.jumps.by_inner[row];
    std::size_t size = 0;
    for (std::size_t word = 0; word < job.jumps.set_words; ++word) {
      for (const int j : SetBits(job.unit.live.words[word] & allowed.words[word])) {
        const Source<RowChunk>& source = job.unit.sources[64 * word + j];
        const std::size_t before = source.row_before(row);
        const std::byte* bytes = source.chunk.at(before, row_bytes_);
        __builtin_prefetch(bytes);
        pulls.items[size] = {
            bytes, &masks[source.condition], source.symmetry,
            static_cast<std::uint32_t>(source.shift ^ class_shift[source.symmetry])};
        size += source.chunk.has(before) ? 1 : 0;
      }
    }
    pulls.size = size;
  }

  [[nodiscard]] KERNEL_TARGET Bits pull(const Pulls& pulls) const {
    Bits bits{};
    for (const auto& item : std::span(pulls.items.data(), pulls.size)) {
      bits = bits | (ops_.permute(item.row, item.symmetry, item.shift) & Ops::load(item.mask));
    }
    return bits;
  }

  KERNEL_TARGET Bits close_rim(Bits bits, const JumpTable& jumps, const Row* masks) const {
    while (true) {
      const Bits before = bits;
      for (const RowJump& jump : jumps.rim) {
        bits = bits | (ops_.flip(bits, jump.shift[0]) & Ops::load(&masks[jump.condition]));
      }
      if (jumps.rim_needs_one_pass || Ops::is_zero(bits ^ before)) return bits;
    }
  }

  Ops ops_;
  const Layout& layout_;
  std::size_t row_bytes_;
  int rim_holes_;
};

}  // namespace game::peg
