#include "harness/plain_checkers.hpp"

#include <algorithm>
#include <cctype>

namespace game::checkers {
namespace {

int plain_row(int square) { return (square - 1) / 4; }
int plain_column(int square) {
  return 2 * ((square - 1) % 4) + (plain_row(square) % 2 == 0 ? 1 : 0);
}
int plain_square(int row, int column) { return 4 * row + column / 2 + 1; }

}  // namespace

PlainReferee::PlainReferee() {
  for (int square = 1; square <= 32; ++square) {
    grid_[plain_row(square)][plain_column(square)] = square <= 12 ? 'b' : square >= 21 ? 'w' : '\0';
  }
  since_progress_ = {fen()};
}

void PlainReferee::add_moves(const Grid& grid, int row, int column, int reach, Route route,
                             std::vector<Route>& found) const {
  const char piece = grid[row][column];
  route.push_back(plain_square(row, column));
  const bool is_crowned = (piece == 'b' && row == 7) || (piece == 'w' && row == 0);
  const bool may_go_on = route.size() == 1 || (reach == 2 && !is_crowned);
  bool went_on = false;
  for (const auto& [down, right] : {std::pair{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    const int to_row = row + reach * down;
    const int to_column = column + reach * right;
    if (!may_go_on || (piece == 'b' && down < 0) || (piece == 'w' && down > 0)) continue;
    if (to_row < 0 || to_row > 7 || to_column < 0 || to_column > 7 || grid[to_row][to_column] != 0)
      continue;
    const char over = grid[row + down][column + right];
    if (reach == 2 && (over == 0 || std::tolower(over) == turn_)) continue;
    Grid next = grid;
    next[row][column] = next[row + down][column + right] = 0;
    next[to_row][to_column] = piece;
    add_moves(next, to_row, to_column, reach, route, found);
    went_on = true;
  }
  if (!went_on && route.size() > 1) found.push_back(route);
}

std::vector<PlainReferee::Route> PlainReferee::moves() const {
  std::vector<Route> found;
  for (int reach = 2; reach > 0 && found.empty(); --reach) {
    for (int square = 1; square <= 32; ++square) {
      if (std::tolower(grid_[plain_row(square)][plain_column(square)]) != turn_) continue;
      add_moves(grid_, plain_row(square), plain_column(square), reach, {}, found);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

void PlainReferee::play(const Route& route) {
  char piece = grid_[plain_row(route[0])][plain_column(route[0])];
  grid_[plain_row(route[0])][plain_column(route[0])] = 0;
  if (std::islower(piece) != 0) since_progress_.clear();
  for (std::size_t i = 1; i < route.size() && text(route).find('x') != std::string::npos; ++i) {
    grid_[(plain_row(route[i - 1]) + plain_row(route[i])) / 2]
         [(plain_column(route[i - 1]) + plain_column(route[i])) / 2] = 0;
    since_progress_.clear();
  }
  if (plain_row(route.back()) == (turn_ == 'b' ? 7 : 0))
    piece = static_cast<char>(std::toupper(piece));
  grid_[plain_row(route.back())][plain_column(route.back())] = piece;
  turn_ = turn_ == 'b' ? 'w' : 'b';
  since_progress_.push_back(fen());
}

std::string PlainReferee::fen() const {
  std::string fen = turn_ == 'b' ? "B" : "W";
  for (const char side : {'w', 'b'}) {
    std::string list;
    for (int square = 1; square <= 32; ++square) {
      const char piece = grid_[plain_row(square)][plain_column(square)];
      if (std::tolower(piece) != side) continue;
      list += std::string(list.empty() ? "" : ",") + (piece == side ? "" : "K") +
              std::to_string(square);
    }
    fen += (side == 'w' ? ":W" : ":B") + list;
  }
  return fen;
}

std::string PlainReferee::ending() const {
  if (moves().empty()) return "no move";
  if (std::count(since_progress_.begin(), since_progress_.end(), fen()) >= 3) return "repetition";
  return since_progress_.size() > 80 ? "forty moves" : "";
}

std::string PlainReferee::text(const Route& route) {
  const char* separator = std::abs(plain_row(route[0]) - plain_row(route[1])) == 2 ? "x" : "-";
  std::string text;
  for (const int square : route) text += (text.empty() ? "" : separator) + std::to_string(square);
  return text;
}

}  // namespace game::checkers
