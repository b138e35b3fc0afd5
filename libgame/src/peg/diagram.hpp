#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/peg.hpp"

namespace game::peg {

/// A board as someone typed it, a line at a time.
class Diagram {
 public:
  explicit Diagram(std::string file) : file_(std::move(file)) {}

  /// Throws `Error` at a character that is no symbol.
  void add_row(std::string_view text, std::size_t line);

  [[nodiscard]] bool empty() const { return rows_ == 0; }

  /// The board and its pegs. With no lattice given, rows shifted by half a cell are triangular.
  [[nodiscard]] Problem read(std::optional<Lattice> lattice) const;

  static bool is_symbol(char c);

 private:
  struct Symbol {
    char kind;
    int x;  // As displayed: a tab moves to the next multiple of 8.
    int row;
    std::size_t line;
    std::size_t column;
  };

  [[nodiscard]] int pitch() const;
  [[nodiscard]] const Symbol* first_off_grid(int cell_width, int slant) const;

  std::string file_;
  std::vector<Symbol> symbols_;
  int rows_ = 0;
};

}  // namespace game::peg
