#include "peg/space/dense/fingerprint.hpp"

#include <bit>
#include <cstddef>

#include "peg/space/dense/layer.hpp"
#include "peg/space/dense/row_chunk.hpp"
#include "peg/space/dense/value_chunk.hpp"
#include "support/random.hpp"

namespace game::peg {
namespace {

// Raise it for a change to layers or their files that no table, size or step's name shows.
constexpr std::uint64_t layer_revision = 7;

class Fingerprint {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((value_ = derive_seed(value_, static_cast<std::uint64_t>(numbers))), ...);
  }
  void add_all(const auto& numbers) {
    add(numbers.size());
    for (const auto number : numbers) add(number);
  }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = layer_revision;
};

void add_plan(Fingerprint& hash, const Plan& plan) {
  hash.add(plan.rim.holes, plan.inner, plan.outer, plan.reach, plan.row_bytes());
  hash.add_all(plan.rim.weights);
  hash.add_all(plan.finishes);
  for (const Group* group : {&plan.symmetries, &plan.folded, &plan.motions}) {
    hash.add(group->size());
    for (const Symmetry& symmetry : *group) hash.add_all(symmetry.image);
  }
}

// The position that each bit of each row of each block stands for.
void add_addresses(Fingerprint& hash, const Layout& layout) {
  for (const Block& block : layout.blocks()) hash.add(block.pegs, block.images_log2);
  for (std::size_t pattern = 0; pattern < bit(std::popcount(layout.plan().inner)); ++pattern) {
    hash.add(layout.inner(pattern).pegs, layout.rows_after(0)[pattern]);
  }
  for (PositionClass rim_class = 0; rim_class < position_classes; ++rim_class) {
    layout.rim().used().for_each(
        [&](RowBit index) { hash.add(index, layout.rim().pattern(rim_class, index)); });
  }
}

void add_formats(Fingerprint& hash, std::size_t rows) {
  hash.add(sizeof(Row), RowChunk::header_bytes(rows), ValueChunk::header_bytes(rows));
  hash.add(offsetof(LayerTally, positions), offsetof(LayerTally, unmoved),
           offsetof(LayerTally, stuck), offsetof(LayerTally, paths),
           offsetof(LayerTally, games_ended), offsetof(LayerTally, stored),
           offsetof(LayerTally, crossings));
}

}  // namespace

std::uint64_t fingerprint(const Layout& layout) {
  Fingerprint hash;
  add_plan(hash, layout.plan());
  add_addresses(hash, layout);
  add_formats(hash, layout.most_rows());
  return hash.value();
}

}  // namespace game::peg
