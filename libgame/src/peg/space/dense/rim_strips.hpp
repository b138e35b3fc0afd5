#pragma once

// On a cross, the rim is four lines of three holes that do not meet, and the positions of a strip
// differ by flipping whole lines. The lanes are then put in an order that makes each jump along the
// rim a shift of a vector: the lines that allow a jump get the lowest bits of the lane number, and
// a jump sets its line's bit.
//
//     lane        0      1      2      3      4    ...
//     line A     ##.    ..#    ##.    ..#    ##.
//     line B     .##    .##    #..    #..    .##
//     line C     #.#    #.#    #.#    #.#    .#.         It allows no jump in this strip.
//
// The jumps along any other rim are left to rim_waves.hpp.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "peg/space/dense/jump_table.hpp"
#include "peg/space/dense/picks.hpp"

namespace game::peg {

class RimStrips {
 public:
  /// The rim pegs of each lane. Many strips have the same.
  using Shape = std::array<std::uint8_t, strip_size>;

  /// For the rows whose rim has one class.
  struct Class {
    std::array<RowBit, Row::bits> slot_of;  ///< By bit: `strip_size` * strip + lane.
    StripKinds kinds;
  };

  RimStrips(const Layout& layout, const JumpTable& jumps);

  /// Whether the rim is such four lines.
  [[nodiscard]] bool has_lines() const { return has_lines_; }
  const Class& operator[](PositionClass rim_class) const { return classes_[rim_class]; }
  [[nodiscard]] std::span<const Shape> shapes() const { return shapes_.all(); }

 private:
  void order_strip(std::size_t strip, PositionClass rim_class, const RimIndex& rim,
                   std::span<const RimLine> lines);

  bool has_lines_;
  std::vector<Class> classes_;
  Pool<Shape> shapes_;
};

}  // namespace game::peg
