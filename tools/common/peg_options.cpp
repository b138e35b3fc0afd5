#include "common/peg_options.hpp"

#include <algorithm>
#include <filesystem>

#include "peg/notation.hpp"

namespace game::tools {
namespace {

constexpr std::size_t max_board_file = 1 << 20;

// A built-in name wins, so that a stray file cannot change what a command means.
peg::Problem read_board(const std::string& name) {
  const std::vector<std::string> names = peg::board_names();
  const bool is_built_in = std::find(names.begin(), names.end(), lower(name)) != names.end();
  std::error_code ignored;
  const bool is_file = name == "-" || name.find_first_of("/.") != std::string::npos ||
                       std::filesystem::exists(name, ignored);
  if (is_built_in || !is_file) return peg::named_problem(name);
  return peg::parse_problem(read_file(name, max_board_file), input_name(name));
}

}  // namespace

peg::Problem PegSetup::remaining() const {
  return {problem.board, peg::play(problem.start, after), problem.finish};
}

OptionGroup peg_problem_options() {
  return {"The problem",
          {{"board", "NAME|FILE", "a built-in board or a board file (default: english)"},
           {"vacate", "HOLES", "start from the full board less these holes, and finish on them"},
           {"finish", "HOLES|any", "where the last pegs must stand; any is one peg anywhere"},
           {"after", "JUMPS", "play these jumps first, such as \"d2-d4 f3-d3\""}}};
}

PegSetup read_peg_setup(const Arguments& arguments) {
  const std::string name = arguments.text("board").value_or("english");
  PegSetup setup{name, read_board(name)};
  peg::Problem& problem = setup.problem;
  if (arguments.has("vacate")) {
    const peg::Position vacant = arguments.parsed(
        "vacate", [&](const std::string& text) { return peg::parse_holes(problem.board, text); });
    problem.start = problem.board.full() & ~vacant;
    problem.finish = vacant;
  }
  if (arguments.has("finish")) {
    problem.finish = arguments.parsed(
        "finish", [&](const std::string& text) { return peg::parse_finish(problem.board, text); });
  }
  setup.after = arguments.parsed("after", [&](const std::string& text) {
    return peg::parse_jumps(problem.board, problem.start, text);
  });
  return setup;
}

}  // namespace game::tools
