#pragma once

// A plain referee on an 8x8 array, sharing nothing with the library.

#include <array>
#include <string>
#include <vector>

namespace game::checkers {

class PlainReferee {
 public:
  using Route = std::vector<int>;

  PlainReferee();

  [[nodiscard]] std::vector<Route> moves() const;
  void play(const Route& route);
  [[nodiscard]] std::string fen() const;
  /// "", "no move", "repetition" or "forty moves".
  [[nodiscard]] std::string ending() const;

  static std::string text(const Route& route);

 private:
  using Grid = std::array<std::array<char, 8>, 8>;

  void add_moves(const Grid& grid, int row, int column, int reach, Route route,
                 std::vector<Route>& found) const;

  Grid grid_{};
  char turn_ = 'b';
  std::vector<std::string> since_progress_;
};

}  // namespace game::checkers
