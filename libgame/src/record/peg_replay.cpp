#include <fmt/core.h>

#include <array>
#include <bit>

#include "peg/drawing.hpp"
#include "peg/notation.hpp"
#include "record/replay.hpp"
#include "support/text.hpp"

namespace game::record {
namespace {

// In the order of peg::Fault.
constexpr std::array peg_fault_rules = {"off-board", "no-peg",          "diagonal", "slide",
                                        "long-leap", "nothing-to-jump", "occupied"};

std::string read_peg_result(std::string_view text) {
  const std::string word = lower(text);
  return word == "solved" || word == "stopped" || word == "*" ? word : "";
}

std::optional<peg::Cell> numbered_cell(const peg::Board& board, HoleNumbering numbering,
                                       int number) {
  const peg::Cell digits{number / 10 - 1, number % 10 - 1};
  if (numbering == HoleNumbering::column_row || numbering == HoleNumbering::row_column) {
    if (digits.column < 0 || digits.row < 0) return std::nullopt;
    return numbering == HoleNumbering::column_row ? digits : peg::Cell{digits.row, digits.column};
  }
  const int hole = numbering == HoleNumbering::from_one ? number - 1 : number;
  if (hole < 0 || hole >= board.hole_count()) return std::nullopt;
  return board.cells()[hole];
}

class PegReplay {
 public:
  explicit PegReplay(Replay& replay) : replay_(replay), tokens_(replay.game.tokens) {}

  void run() {
    const bool is_whole = set_up() && play_line(now_, true) && !replay_.game.is_broken;
    const std::string result = replay_.stated_result(read_peg_result);
    if (is_whole && result != "*") check_result(result);
    if (game_ && replay_.options.keep.summary) {
      replay_.record.final_position = peg::draw_on_one_line(game_->problem.board, now_.position);
    }
    std::vector<Tag> tags;
    if (replay_.normal) {
      tags = setup_tags(game_->problem);
      // The standard tags state the whole problem; others left beside them could change it.
      std::erase_if(replay_.record.tags, [&](const Tag& tag) {
        const std::string name = lower(tag.name);
        return name == "game" || name == "version" || name == "board" || name == "vacate" ||
               name == "diagram" || name == "lattice" || name == "finish" || name == "result";
      });
    }
    replay_.finish(result, tags);
    if (replay_.options.keep.game) replay_.record.peg_game = std::move(game_);
  }

 private:
  struct State {
    peg::Position position = 0;
    std::size_t jumps = 0;
    std::size_t moves = 0;
  };

  bool set_up() {
    std::string_view place = replay_.game.text;
    const auto value = [&](std::string_view name) -> std::optional<std::string> {
      const RawTag* tag = replay_.game.tag(name);
      if (tag == nullptr) return std::nullopt;
      place = tag->text;
      return std::string(trim(tag->value()));
    };
    try {
      if (value("Version").value_or("1") != "1") {
        throw Error("this release reads only version 1 of peg records");
      }
      const std::optional<std::string> lattice = value("Lattice");
      const std::optional<std::string> name = value("Board");
      const std::optional<peg::Problem>& given = replay_.options.peg_problem;
      std::optional<std::string> rows = value("Diagram");
      if (rows) std::replace(rows->begin(), rows->end(), '/', '\n');
      peg::Problem problem =
          rows ? peg::parse_problem("lattice: " + lattice.value_or("square") + "\n" + *rows,
                                    "Diagram")
          : !name && given ? *given
                           : peg::named_problem(name.value_or("english"));
      if (const std::optional<std::string> vacate = value("Vacate")) {
        problem.finish = peg::parse_holes(problem.board, *vacate);
        problem.start = problem.board.full() ^ *problem.finish;
      }
      if (const auto finish = value("Finish"))
        problem.finish = parse_finish(problem.board, *finish);
      now_.position = problem.start;
      game_ = {std::move(problem)};
    } catch (const Error& error) {
      replay_.fail("bad-setup", place, error.what());
    }
    return game_.has_value();
  }

  bool play_line(State& state, bool is_main) {
    State before = state;
    while (at_ < tokens_.size() && tokens_[at_].type != Token::Type::close) {
      const Token& token = tokens_[at_++];
      if (token.type == Token::Type::move) {
        before = state;
        if (!play_move(token, state, is_main)) return false;
      } else if (token.type == Token::Type::open) {
        if (replay_.normal) replay_.normal->open();
        if (State branch = before; !play_line(branch, false)) at_ = replay_.end_of_line(at_);
        if (replay_.normal) replay_.normal->close();
        ++at_;
      } else {
        replay_.copy_note(token);
      }
    }
    return true;
  }

  bool play_move(const Token& token, State& state, bool is_main) {
    const peg::Board& board = game_->problem.board;
    const std::vector<peg::Cell> cells = cells_of(token, state);
    if (cells.empty()) return false;
    std::string text = peg::cell_name(cells[0]);
    for (std::size_t i = 1; i < cells.size(); ++i) {
      const auto verdict = peg::judge_jump(board, state.position, cells[i - 1], cells[i]);
      if (const auto* refusal = std::get_if<peg::Refusal>(&verdict)) {
        fail(peg_fault_rules[static_cast<int>(refusal->fault)], token, state,
             refusal->message + choices(state.position));
        return false;
      }
      state.position ^= std::get<peg::Jump>(verdict).holes();
      ++state.jumps;
      if (is_main) game_->jumps.push_back(std::get<peg::Jump>(verdict));
      if (is_main) ++replay_.record.plies;
      text += "-" + peg::cell_name(cells[i]);
    }
    ++state.moves;
    if (replay_.normal) replay_.normal->move(fmt::format("{}.", state.moves), text);
    return true;
  }

  [[nodiscard]] std::string choices(peg::Position position) const {
    const peg::Board& board = game_->problem.board;
    const std::vector<peg::Jump> legal = board.legal_jumps(position);
    return legal.empty() ? "; no jump is left"
                         : "; the legal jumps are " + jumps_text(board, legal);
  }

  // None, after reporting why, if the move names no holes.
  std::vector<peg::Cell> cells_of(const Token& token, const State& state) {
    std::string text(token.text);
    std::erase_if(text, is_blank);
    std::vector<peg::Cell> cells = peg::parse_chain(text);
    if (!cells.empty()) return cells;
    const std::vector<std::string_view> words = split(text, "-xX:");
    const auto is_number = [](std::string_view word) {
      return parse_number<int>(word).has_value();
    };
    if (words.size() < 2 || !std::all_of(words.begin(), words.end(), is_number)) {
      fail("syntax", token, state, quote(text) + " is not a jump; comments go in {braces}");
      return {};
    }
    if (replay_.options.holes == HoleNumbering::none) {
      fail("hole-numbering", token, state,
           quote(text) +
               " has numbers for holes: say how they count with --holes rowcol, "
               "colrow, from1 or from0");
      return {};
    }
    for (const std::string_view word : words) {
      const auto cell =
          numbered_cell(game_->problem.board, replay_.options.holes, *parse_number<int>(word));
      if (!cell) {
        fail("off-board", token, state, fmt::format("hole {} is off the board", word));
        return {};
      }
      cells.push_back(*cell);
    }
    return cells;
  }

  void check_result(const std::string& result) {
    const peg::Problem& problem = game_->problem;
    const std::string truth = peg_result(problem, now_.position);
    if (result == truth) return;
    const int pegs = std::popcount(now_.position);
    std::string fact = truth == "solved" ? "the problem is solved" : "a jump is still possible";
    if (result == "solved") {
      fact = pegs == 1 ? "the last peg is on " + holes_text(problem.board, now_.position)
                       : fmt::format("{} pegs are left", pegs);
      fact += problem.finish ? " and the finish is " + peg::finish_text(problem) : "";
    }
    replay_
        .report("wrong-result", replay_.result_place(),
                fmt::format("the result is {}, but {}", result, fact))
        .diagram = peg::draw_labelled(problem.board, now_.position);
  }

  void fail(std::string_view rule, const Token& token, const State& state, std::string message) {
    Finding& finding = replay_.fail(rule, token.text, std::move(message));
    finding.ply = state.jumps + 1;
    finding.move = token.text.substr(0, 200);
    finding.diagram = peg::draw_labelled(game_->problem.board, state.position);
  }

  Replay& replay_;
  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::optional<PegGame> game_;
  State now_;
};

}  // namespace

void replay_peg(Replay& replay) { PegReplay(replay).run(); }

}  // namespace game::record
