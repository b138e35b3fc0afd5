#include <fmt/core.h>

#include <array>
#include <map>

#include "checkers/fen.hpp"
#include "checkers/history.hpp"
#include "checkers/internals.hpp"
#include "record/replay.hpp"
#include "support/text.hpp"

namespace game::record {
namespace {

using checkers::BitMove;
using checkers::Internals;
using checkers::Readings;
using checkers::Side;
using checkers::WrittenMove;

// In the order of checkers::Fault.
constexpr std::array checkers_fault_rules = {
    "illegal-move",        "empty-square", "capture-required", "incomplete-jump",
    "jump-after-crowning", "game-over",    "ambiguous"};

std::string read_checkers_result(std::string_view text) {
  if (text == "1-0" || text == "2-0") return "1-0";
  if (text == "0-1" || text == "0-2") return "0-1";
  if (text == "1/2-1/2" || text == "1-1" || text == "½-½") return "1/2-1/2";
  return text == "*" || text == "0-0" ? std::string(text) : "";
}

std::string variant_name(std::string_view number) {
  static const std::map<std::string_view, std::string> names = {{"0", "chess"},
                                                                {"20", "International draughts"},
                                                                {"22", "Italian draughts"},
                                                                {"23", "pool checkers"},
                                                                {"24", "Spanish draughts"},
                                                                {"25", "Russian draughts"},
                                                                {"26", "Brazilian draughts"},
                                                                {"27", "Canadian draughts"},
                                                                {"28", "Portuguese draughts"},
                                                                {"29", "Czech draughts"},
                                                                {"30", "Turkish draughts"},
                                                                {"31", "Thai draughts"},
                                                                {"40", "Frisian draughts"},
                                                                {"41", "Spantsiretti draughts"}};
  return names.contains(number) ? names.at(number) : "an unknown variant";
}

class CheckersReplay {
 public:
  explicit CheckersReplay(Replay& replay) : replay_(replay), tokens_(replay.game.tokens) {
    path_.reserve(tokens_.size() + 1);
  }

  void run() {
    const bool has_start = is_american() && set_up();
    const bool is_whole = has_start && play_line(true) && !replay_.game.is_broken;
    const std::string result = read_result(is_whole);
    if (has_start && replay_.options.keep.summary) {
      replay_.record.final_position = checkers::fen_text(path_.back().board);
    }
    std::vector<Tag> tags;
    if (replay_.normal) tags.push_back({"GameType", "21"});
    if (replay_.normal && has_fen_) tags.push_back({"FEN", checkers::fen_text(path_[0].board)});
    replay_.finish(result, tags);
  }

 private:
  struct Step {
    checkers::Board board;
    int quiet_plies = 0;
    std::uint32_t ply = 0;
    bool operator==(const Step& other) const { return board == other.board; }
  };

  bool is_american() {
    const RawTag* tag = replay_.game.tag("GameType");
    if (tag == nullptr) return true;
    const std::string_view type = trim(tag->escaped_value.substr(0, tag->escaped_value.find(',')));
    if (type == "21" || type.empty()) return true;
    replay_.fail("game-type", tag->text,
                 fmt::format("GameType {} is {}; only 21, American checkers, is checked",
                             quote(type), variant_name(type)));
    return false;
  }

  bool set_up() {
    const RawTag* fen = replay_.game.tag("FEN");
    has_fen_ = fen != nullptr && !trim(fen->escaped_value).empty();
    if (has_fen_) return set_position(fen->escaped_value, fen->text, true);
    path_.push_back({checkers::start_board});
    if (replay_.options.keep.game) replay_.record.checkers_game.emplace();
    // Some sites put the first mover on ranks 1 to 3.
    const Token* first = next_move(0);
    is_turned_ = first != nullptr && first->move.is_algebraic && first->move.from() > 20;
    return true;
  }

  bool set_position(std::string_view fen, std::string_view place, bool is_main) {
    try {
      checkers::Board board = checkers::parse_fen(fen);
      const Token* first = trim(fen).starts_with('?') ? next_move(at_) : nullptr;
      if (first != nullptr && checkers::is_square(first->move.from()) &&
          has_bit(board.waiting, checkers::bit_of(first->move.from()))) {
        board = board.passed();
      }
      path_.push_back({board, 0, path_.empty() ? 0 : path_.back().ply});
      if (is_main && replay_.options.keep.game) {
        replay_.record.checkers_game.emplace(Internals::position(board));
      }
      return true;
    } catch (const Error& error) {
      replay_.fail("bad-fen", place, error.what());
      return false;
    }
  }

  // The next move of the same line, unless a set-up comes first.
  [[nodiscard]] const Token* next_move(std::size_t index) const {
    for (; index < tokens_.size(); ++index) {
      const Token::Type type = tokens_[index].type;
      if (type == Token::Type::move) return &tokens_[index];
      if (type == Token::Type::close || type == Token::Type::setup) break;
      if (type == Token::Type::open) index = replay_.end_of_line(index + 1);
    }
    return nullptr;
  }

  [[nodiscard]] const Token* move_after(const Token* token) const {
    return next_move(token - tokens_.data() + 1);
  }

  [[nodiscard]] WrittenMove written(const Token& token) const {
    WrittenMove move = token.move;
    for (int i = 0; is_turned_ && move.is_algebraic && i < move.length; ++i) {
      if (move.squares[i] != 0) move.squares[i] = 33 - move.squares[i];
    }
    return move;
  }

  // Plays up to the end of the game or variation. Returns false at a move that cannot be played.
  bool play_line(bool is_main) {
    while (at_ < tokens_.size() && tokens_[at_].type != Token::Type::close) {
      const Token& token = tokens_[at_++];
      if (token.type == Token::Type::move) {
        if (!play_move(token, is_main)) return false;
      } else if (token.type == Token::Type::open) {
        play_variation();
      } else if (token.type == Token::Type::setup) {
        const std::size_t first = token.text.find('"') + 1;
        const std::string_view fen = token.text.substr(first, token.text.rfind('"') - first);
        if (!set_position(fen, token.text, is_main)) return false;
        if (replay_.normal) {
          replay_.normal->word("/FEN \"" + checkers::fen_text(path_.back().board) + "\"/");
        }
      } else {
        replay_.copy_note(token);
      }
    }
    return true;
  }

  void play_variation() {
    const Step replaced = path_.back();
    path_.pop_back();
    const std::size_t length = path_.size();
    if (replay_.normal) replay_.normal->open();
    if (!play_line(false)) at_ = replay_.end_of_line(at_);
    if (replay_.normal) replay_.normal->close();
    ++at_;
    path_.resize(length);
    path_.push_back(replaced);
  }

  bool play_move(const Token& token, bool is_main) {
    const Step before = path_.back();
    WrittenMove move = written(token);
    Readings readings(before.board, move);
    if (readings.count == 0 && join_hops(token, move)) readings = Readings(before.board, move);
    const int chosen = readings.count == 1 ? 0 : choose(token, move, readings);
    if (chosen < 0) return false;
    const BitMove effect = readings.moves[chosen];
    if (effect.captured() != 0 ? move.has_dash : move.has_cross) {
      warn("separator", token,
           fmt::format("{} is written {}", effect.captured() != 0 ? "a capture" : "a step",
                       Internals::move(readings.routes[chosen]).text()));
    }
    if (before.quiet_plies >= 8) check_draws(token);
    Step& after = path_.emplace_back();  // Filled in place: a copy would stall on its stores.
    after.board = before.board.after(effect);
    after.quiet_plies = before.board.is_quiet(effect) ? before.quiet_plies + 1 : 0;
    after.ply = before.ply + 1;
    if (is_main) ++replay_.record.plies;
    if (is_main && replay_.options.keep.game) {
      replay_.record.checkers_game->play(Internals::move(readings.routes[chosen]));
    }
    if (replay_.normal) {
      const bool is_white = before.board.turn == Side::white;
      replay_.normal->checkers_move(before.ply + (before.ply + (is_white ? 1 : 0)) % 2,
                                    Internals::move(readings.routes[chosen]).text());
    }
    return true;
  }

  // Takes the following moves that carry on the capture `move`.
  bool join_hops(const Token& token, WrittenMove& move) {
    const std::size_t first = at_;
    for (; at_ < tokens_.size() && tokens_[at_].type == Token::Type::move; ++at_) {
      const WrittenMove hop = written(tokens_[at_]);
      if (hop.from() != move.to() || move.length + hop.length > WrittenMove::max_squares) break;
      if (!checkers::is_partial_capture(path_.back().board, move)) break;
      for (int i = 1; i < hop.length; ++i) move.squares[move.length++] = hop.squares[i];
    }
    if (at_ == first) return false;
    warn("split-capture", token, "a capture is one move, written " + move.text());
    return true;
  }

  // The only reading that the rest of the line allows, or -1 after reporting an error.
  int choose(const Token& token, const WrittenMove& move, const Readings& readings) {
    const checkers::Board& board = path_.back().board;
    std::vector<int> possible;
    for (int i = 0; i < readings.count; ++i) {
      if (replays(board.after(readings.moves[i]), next_move(at_))) possible.push_back(i);
    }
    const checkers::Refusal refusal = checkers::refuse(board, move);
    if (possible.size() == 1) {
      warn("ambiguous", token,
           fmt::format("{}; the later moves need {}", refusal.message,
                       Internals::move(readings.routes[possible[0]]).text()));
      return possible[0];
    }
    const char* rule = checkers_fault_rules[static_cast<int>(refusal.fault)];
    const bool may_be_peg = move.is_algebraic && path_.size() == 1 && !has_fen_;
    const char* advice = may_be_peg ? "; if this is peg solitaire, use --game peg" : "";
    about(replay_.fail(rule, token.text, refusal.message + advice), token).diagram =
        checkers::draw(board);
    return -1;
  }

  // Each branch takes two pieces or more, so there can be few of them.
  [[nodiscard]] bool replays(checkers::Board board, const Token* token) const {
    for (; token != nullptr; token = move_after(token)) {
      const Readings readings(board, written(*token));
      if (readings.count == 0) return false;
      for (int i = 1; i < readings.count; ++i) {
        if (replays(board.after(readings.moves[i]), move_after(token))) return true;
      }
      board = board.after(readings.moves[0]);
    }
    return true;
  }

  void check_draws(const Token& token) {
    const int quiet_plies = path_.back().quiet_plies;
    if (!has_repeated_ && checkers::is_third_time(path_, quiet_plies)) {
      has_repeated_ = true;
      warn("repetition", token, "play goes on after the same position came up a third time");
    }
    if (quiet_plies >= checkers::quiet_ply_limit && !has_run_out_) {
      has_run_out_ = true;
      warn("forty-moves", token,
           "play goes on after 40 moves each with no capture and no man move");
    }
  }

  std::string read_result(bool is_whole) {
    const std::string stated = replay_.stated_result(read_checkers_result);
    const bool is_decisive = stated == "1-0" || stated == "0-1";
    std::string result = stated;
    if (is_decisive && replay_.options.white_first) std::swap(result[0], result[2]);
    if (!is_whole || result == "*" || result == "0-0" || has_move(path_.back().board))
      return result;
    const checkers::Board& end = path_.back().board;
    if (result == (end.turn == Side::white ? "1-0" : "0-1")) return result;
    const char* advice = replay_.options.white_first
                             ? "; --result-order white-first reads 1-0 as a win for White"
                             : "; if 1-0 means White in this file, use --result-order white-first";
    replay_
        .report("wrong-result", replay_.result_place(),
                fmt::format("the result is {}, but {} has no move and has lost{}", stated,
                            checkers::side_name(end.turn), is_decisive ? advice : ""))
        .diagram = checkers::draw(end);
    return result;
  }

  void warn(std::string_view rule, const Token& token, std::string message) {
    about(replay_.report(rule, token.text, std::move(message), Severity::warning), token);
  }

  Finding& about(Finding& finding, const Token& token) const {
    finding.ply = path_.back().ply + 1;
    finding.move = token.text;
    return finding;
  }

  Replay& replay_;
  const std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  std::vector<Step> path_;  // From the start to the position now, through any variations.
  bool has_fen_ = false;
  bool is_turned_ = false;
  bool has_repeated_ = false;
  bool has_run_out_ = false;
};

}  // namespace

void replay_checkers(Replay& replay) { CheckersReplay(replay).run(); }

}  // namespace game::record
