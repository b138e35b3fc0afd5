// Board files: an optional title and settings, the diagram, and an optional finish.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "game/error.hpp"
#include "game/peg.hpp"
#include "peg/diagram.hpp"
#include "peg/notation.hpp"
#include "support/built_in.hpp"
#include "support/text.hpp"

namespace game::peg {
namespace {

constexpr std::string_view board_folder = "boards/";
constexpr std::string_view board_extension = ".txt";

// Words, as against a row with a slip in it or a row drawn with someone else's symbols.
bool is_title(std::string_view line) {
  std::set<char> letters;
  int symbols = 0;
  int others = 0;
  for (const char c : line) {
    if (is_blank(c)) continue;
    ++(Diagram::is_symbol(c) ? symbols : others);
    if (is_letter(c) && !Diagram::is_symbol(c)) letters.insert(lower(c));
  }
  return letters.size() >= 3 && others > symbols;
}

bool have_same_shape(const Board& left, const Board& right) {
  const auto same_offset = [&](Cell a, Cell b) {
    return a.column - left.cells()[0].column == b.column - right.cells()[0].column &&
           a.row - left.cells()[0].row == b.row - right.cells()[0].row;
  };
  return std::equal(left.cells().begin(), left.cells().end(), right.cells().begin(),
                    right.cells().end(), same_offset);
}

class BoardFileReader {
 public:
  explicit BoardFileReader(const std::string& file) : here_{file}, start_(file), goal_(file) {}

  void read_line(std::string_view line) {
    ++here_.line;
    // Only a '#' before words opens a comment: a row drawn with '#' must not vanish.
    const std::size_t hash = line.find('#');
    if (hash != std::string_view::npos &&
        (trim(line) == "#" || line.find_first_not_of("#oO.- \t", hash) != std::string_view::npos)) {
      line = line.substr(0, hash);
    }
    if (trim(line).empty()) return;
    const std::size_t colon = line.find_first_of(":=");
    if (colon != std::string_view::npos &&
        read_setting(lower(trim(line.substr(0, colon))), trim(line.substr(colon + 1)))) {
      return;
    }
    const std::vector<std::string_view> words = split(line);
    const std::string first = lower(words[0]);
    if (words.size() == 2 && (first == "lattice" || first == "finish") &&
        read_setting(first, words[1]))
      return;
    if (start_.empty() && is_title(line)) return;
    if (finish_line_ != 0 && !finish_.empty()) throw Error(here_, "nothing may follow the finish");
    (finish_line_ == 0 ? start_ : goal_).add_row(line, here_.line);
  }

  [[nodiscard]] Problem problem() const {
    if (start_.empty()) throw Error({here_.file}, "the board has no holes: no diagram was found");
    Problem problem = start_.read(lattice_);
    if (finish_line_ == 0) return problem;
    const std::optional<Problem> goal =
        goal_.empty() ? std::nullopt : std::optional(goal_.read(problem.board.lattice()));
    try {
      if (goal && !have_same_shape(goal->board, problem.board)) {
        throw Error("its diagram does not have the same holes as the board");
      }
      if (goal && goal->start == 0) throw Error("its diagram has no peg");
      problem.finish = goal ? goal->start : parse_finish(problem.board, finish_);
    } catch (const Error& error) {
      throw Error({here_.file, finish_line_}, fmt::format("finish: {}", error.what()));
    }
    return problem;
  }

 private:
  bool read_setting(const std::string& key, std::string_view value) {
    if (key == "lattice") {
      if (lattice_) throw Error(here_, "the lattice is given twice");
      if (lower(value) != "square" && lower(value) != "triangular") {
        throw Error(here_, "the lattice must be square or triangular, not " + quote(value));
      }
      lattice_ = lower(value) == "square" ? Lattice::square : Lattice::triangular;
    } else if (key == "finish") {
      if (start_.empty()) throw Error(here_, "the finish must come after the diagram");
      if (finish_line_ != 0) throw Error(here_, "the finish is given twice");
      finish_ = value;
      finish_line_ = here_.line;
    } else if (key == "version") {
      if (value != "1") throw Error(here_, "this release reads only version 1 of board files");
    } else if (key != "title" && key != "name") {
      // Passing over a misspelt setting as a title would change the answer silently.
      if (split(key).size() != 1 || !is_title(key)) return false;
      throw Error(here_, fmt::format("unknown setting {}: a board file has lattice:, finish:, "
                                     "title: and version:",
                                     quote(key)));
    }
    return true;
  }

  Location here_;
  std::optional<Lattice> lattice_;
  Diagram start_;
  Diagram goal_;
  std::string finish_;
  std::size_t finish_line_ = 0;
};

}  // namespace

Problem parse_problem(std::string_view text, const std::string& file) {
  if (text.find('\0') != std::string_view::npos) {
    throw Error({file}, "this is binary or UTF-16; save the board as UTF-8 text");
  }
  BoardFileReader reader(file);
  for (const std::string_view line : lines(text)) reader.read_line(line);
  return reader.problem();
}

std::vector<std::string> board_names() {
  std::vector<std::string> names;
  for (const BuiltInFile& file : built_in_files()) {
    if (!file.name.starts_with(board_folder)) continue;
    const std::string_view name = file.name.substr(board_folder.size());
    names.emplace_back(name.substr(0, name.size() - board_extension.size()));
  }
  return names;
}

Problem named_problem(std::string_view name) {
  const std::string path = fmt::format("{}{}{}", board_folder, lower(trim(name)), board_extension);
  const std::string_view text = built_in_file(path);
  if (text.empty()) {
    throw Error(fmt::format("unknown board {}: the names are {}", quote(name),
                            list_text(board_names(), "and")));
  }
  return parse_problem(text, path);
}

}  // namespace game::peg
