#pragma once

// Moves as they are written, which may be short, wrong or ambiguous.

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "checkers/moves.hpp"

namespace game::checkers {

struct WrittenMove {
  static constexpr int max_squares = 12;

  std::array<std::uint8_t, max_squares> squares;  ///< Any number up to 99; 0 for a light square.
  std::uint8_t length = 0;
  bool has_dash = false;
  bool has_cross = false;
  bool is_algebraic = false;

  [[nodiscard]] int from() const { return squares[0]; }
  [[nodiscard]] int to() const { return squares[length - 1]; }
  [[nodiscard]] std::string text() const;
};

/// Reads a move off the front of `text` and returns its length, or 0 if none starts there.
std::size_t scan_move(std::string_view text, WrittenMove& move);

std::optional<WrittenMove> parse_written_move(std::string_view text);

/// "18", "06" or "c3".
std::optional<int> parse_square(std::string_view text);

/// b and w for men, B and W for kings.
char piece_letter(const Board& board, int square, char empty);

/// The legal moves, with different effects, that a written one can mean. A capture may leave out
/// any landing squares but the last.
struct Readings {
  static constexpr int max_count = 4;

  Readings(const Board& board, const WrittenMove& written);

  int count = 0;
  std::array<BitMove, max_count> moves;
  std::array<Route, max_count> routes;
};

enum class Fault {
  illegal_move,
  empty_square,
  capture_required,
  incomplete_jump,
  jump_after_crowning,
  game_over,
  ambiguous
};

struct Refusal {
  Fault fault;
  std::string message;  ///< "9-14 is not allowed: 15x22 must be played"
};

/// Why `written` does not have exactly one reading.
Refusal refuse(const Board& board, const WrittenMove& written);

/// Whether `written` is the first hops, but not all, of a legal capture.
bool is_partial_capture(const Board& board, const WrittenMove& written);

}  // namespace game::checkers
