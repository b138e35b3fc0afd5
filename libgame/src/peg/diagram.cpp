#include "peg/diagram.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "game/error.hpp"
#include "peg/notation.hpp"
#include "support/bits.hpp"
#include "support/text.hpp"

namespace game::peg {

bool Diagram::is_symbol(char c) { return lower(c) == 'o' || c == '.' || c == '-'; }

void Diagram::add_row(std::string_view text, std::size_t line) {
  constexpr int tab_width = 8;
  constexpr std::string_view no_break_space = "\xC2\xA0";
  if (rows_ == max_extent) {
    throw Error({file_, line}, fmt::format("a diagram has at most {} rows", max_extent));
  }
  int x = 0;
  for (std::size_t column = 1; !text.empty(); ++column) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
    text.remove_prefix(character.size());
    if (is_symbol(character[0])) {
      symbols_.push_back({lower(character[0]), x, rows_, line, column});
    } else if (!is_blank(character[0]) && character != no_break_space) {
      throw Error({file_, line, column},
                  fmt::format("{} is not a board symbol: use o for a peg, . for an empty hole, and "
                              "- or a blank for no hole",
                              quote(character)));
    }
    x += character == "\t" ? tab_width - x % tab_width : 1;
  }
  ++rows_;
}

// The width of a cell: 1 if any two symbols touch, else the step that the gaps have in common.
int Diagram::pitch() const {
  int common = 0;
  for (std::size_t i = 1; i < symbols_.size(); ++i) {
    if (symbols_[i].row != symbols_[i - 1].row) continue;
    const int gap = symbols_[i].x - symbols_[i - 1].x;
    if (gap == 1) return 1;
    common = std::gcd(common, gap);
  }
  return std::max(common, 2);
}

// On the grid, each row stands `slant` characters to the left of the row above.
const Diagram::Symbol* Diagram::first_off_grid(int cell_width, int slant) const {
  for (const Symbol& symbol : symbols_) {
    if ((symbol.x - symbols_[0].x + slant * symbol.row) % cell_width != 0) return &symbol;
  }
  return nullptr;
}

Problem Diagram::read(std::optional<Lattice> lattice) const {
  int cell_width = pitch();
  int slant = 0;
  if (const Symbol* stray = first_off_grid(cell_width, 0)) {
    const bool even = cell_width % 2 == 0;
    if (even && lattice != Lattice::square &&
        first_off_grid(cell_width, cell_width / 2) == nullptr && (lattice || cell_width == 2)) {
      slant = cell_width / 2;
      lattice = Lattice::triangular;
    } else if (first_off_grid(2, 0) == nullptr) {
      cell_width = 2;
    } else {
      throw Error({file_, stray->line, stray->column},
                  "this symbol is out of line: no two symbols touch, so the diagram is read as a "
                  "spaced one; write - for a missing hole");
    }
  }

  int left = std::numeric_limits<int>::max();
  for (const Symbol& symbol : symbols_) left = std::min(left, symbol.x + slant * symbol.row);
  std::vector<Cell> cells;
  Position pegs = 0;
  for (const Symbol& symbol : symbols_) {
    if (symbol.kind == '-') continue;
    if (symbol.kind == 'o' && cells.size() < Board::max_holes) {
      pegs |= bit(static_cast<int>(cells.size()));
    }
    cells.push_back({(symbol.x + slant * symbol.row - left) / cell_width, symbol.row});
  }
  try {
    return {Board(lattice.value_or(Lattice::square), cells), pegs, std::nullopt};
  } catch (const Error& error) {
    throw Error({file_, symbols_.empty() ? 0 : symbols_[0].line}, error.what());
  }
}

}  // namespace game::peg
