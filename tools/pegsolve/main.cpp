#include <fmt/core.h>

#include "peg/drawing.hpp"
#include "peg/notation.hpp"
#include "pegsolve/question.hpp"

namespace game::tools {
namespace {

Manual manual() {
  return {
      .name = "pegsolve",
      .usage = "pegsolve QUESTION [OPTION...]",
      .summary = "Answers questions about peg solitaire exactly, on any board of up to 64 holes.",
      .groups = {{"Questions",
                  {{"count", "", "count reachable, winning and stuck positions, and solutions"},
                   {"list-boards", "", "draw the built-in boards"}}},
                 peg_problem_options(),
                 {"The answer",
                  {{"games", "", "with --count: also count every game, won or lost"},
                   {"csv", "FILE", "write the table as CSV; - is standard output"},
                   {"json", "", "print JSON in place of text"}}},
                 {"Resources",
                  {threads_option(),
                   {"memory", "SIZE",
                    "use at most SIZE, such as 512M or 4G (default: what is free)"},
                   {"method", "NAME", "dense or sparse (default: auto)"},
                   {"kernel", "NAME", "avx512, avx2 or portable (default: auto)"}}}},
      .examples = R"(  pegsolve --count
  pegsolve --count --games --board triangle15 --finish any
  pegsolve --count --after "d2-d4 f3-d3" --csv levels.csv
)"};
}

Exit list_boards(const Arguments& arguments, OutputFile& out) {
  std::string text;
  Json::Array boards;
  for (const std::string& name : peg::board_names()) {
    const peg::Problem problem = peg::named_problem(name);
    text += fmt::format("{}{}: {} holes, finish on {}\n{}", text.empty() ? "" : "\n", name,
                        problem.board.hole_count(), peg::finish_text(problem),
                        peg::draw_labelled(problem.board, problem.start));
    boards.emplace_back(Json::Object{{"board", name},
                                     {"start", peg::draw_on_one_line(problem.board, problem.start)},
                                     {"finish", peg::finish_text(problem)}});
  }
  out.write(arguments.has("json") ? Json(Json::Object{{"boards", boards}}).document() : text);
  return Exit::success;
}

Exit run(const Arguments& arguments, OutputFile& out) {
  const std::optional<std::string> asked = arguments.one_of({"count", "list-boards"});
  if (!asked) throw UsageError("ask a question, such as --count");
  if (*asked == "list-boards") return list_boards(arguments, out);
  Question question(arguments, out);
  return answer_count(question);
}

}  // namespace
}  // namespace game::tools

int main(int argc, char** argv) {
  return game::tools::run_tool(argc, argv, game::tools::manual(), game::tools::run);
}
