#include "record/syntax.hpp"

#include <fmt/core.h>

#include "record/scanner.hpp"

namespace game::record {
namespace {

using Type = Token::Type;

class GameParser {
 public:
  GameParser(std::string_view text, RawGame& game) : in_(text), game_(game) {}

  void parse(bool starts_file) {
    in_.skip_blanks();
    const char* first = in_.rest.data();
    if (starts_file) read_title();
    const bool has_movetext = read_tags();
    if (const RawTag* named = game_.tag("Game")) read_kind(lower(named->escaped_value));
    if (has_movetext) read_movetext();
    if (!open_.empty()) fail("syntax", open_.back(), "this variation is never closed");
    in_.skip_blanks();
    game_.text = {first, in_.rest.data()};
    // No token looks farther ahead than its line, or than this.
    const std::string_view next = in_.rest.substr(0, 1024);
    game_.touches_end |= next.size() < 1024;
    if (game_.text.size() > max_game_bytes) fail("limit", game_.text, "a game is over 8 MiB long");
  }

 private:
  void read_kind(const std::string& name) {
    const auto says = [&](const char* word) { return name.find(word) != name.npos; };
    if (says("peg") || says("solitaire")) game_.kind = Kind::peg;
    if (says("checkers") || says("draughts")) game_.kind = Kind::checkers;
  }

  [[nodiscard]] bool starts_movetext(const Scanner& at) const {
    return at.move_number() != 0 ||
           (game_.kind == Kind::peg ? at.peg_move() : checkers_move(at)) != 0;
  }

  // One line of words, with no move in it, before a game.
  void read_title() {
    const std::string_view line = in_.rest.substr(0, in_.rest_of_line());
    if (line.empty() || line.find_first_of("[{%") != line.npos) return;
    if (std::count_if(line.begin(), line.end(), is_letter) < 3) return;
    Scanner after(in_.rest.substr(line.size()));
    after.skip_blanks();
    if (starts_movetext(Scanner(line)) || !(after.tag() || starts_movetext(after))) return;
    game_.flaws.push_back({"title", line, "a title belongs in braces or in an Event tag"});
    add(Type::line_comment, in_.take(line.size()));
  }

  // Returns false if the next game's tags follow at once.
  bool read_tags() {
    while (true) {
      const char* before = in_.rest.data();
      in_.skip_blanks();
      if (in_.peek() == '{' || in_.peek() == '%') {
        if (!read_comment()) return false;
      } else if (const std::optional<RawTag> tag = in_.tag()) {
        if (can_stand_alone_ && starts_next_game(*tag, {before, in_.rest.data()})) return false;
        add_tag(*tag);
      } else if (in_.peek() == '[') {
        const std::string_view line = in_.take(in_.rest_of_line());
        fail("syntax", line, quote(line) + " is not a tag, such as [Event \"Final\"]");
      } else {
        return true;
      }
    }
  }

  // A game may be only tags, and may also repeat one. A repeat starts a new game if it is a second
  // set-up, or follows an empty line, or is the first tag again after a set-up.
  [[nodiscard]] bool starts_next_game(const RawTag& tag, std::string_view gap) const {
    const RawTag* earlier = game_.tag(tag.name);
    if (earlier == nullptr) return false;
    const bool follows_empty_line =
        std::count(gap.begin(), gap.end(), '\n') > 1 || gap.find("\r\r") != gap.npos;
    return follows_empty_line || equal_ignoring_case(tag.name, "FEN") ||
           (earlier == game_.tags.data() && game_.tag("FEN") != nullptr);
  }

  void add_tag(const RawTag& tag) {
    game_.is_game = true;
    for (const std::string_view name : {"FEN", "Result", "Board"}) {
      can_stand_alone_ |= tag.name.size() == name.size() && equal_ignoring_case(tag.name, name);
    }
    in_.take(tag.text.size());
    if (game_.tags.size() == max_tags) return fail("limit", tag.text, "a game has over 1,000 tags");
    game_.tags.push_back(tag);
    check_text(tag.text);
    const std::string_view value = tag.escaped_value;
    for (std::size_t at = value.find('"'); at != value.npos; at = value.find('"', at + 1)) {
      if (at != 0 && value[at - 1] == '\\') continue;
      game_.flaws.push_back({"bare-quote", value.substr(at), "a quote in a tag is written \\\""});
      break;
    }
  }

  void check_text(std::string_view text) {
    if (text.size() > max_token_bytes) fail("limit", text, "a tag or comment is over 1 MiB long");
    char all_bits = 0;
    for (const char c : text) all_bits |= c;
    if ((all_bits & 0x80) == 0 || has_bad_encoding_) return;
    while (!text.empty() && utf8_length(text) != 0) text.remove_prefix(utf8_length(text));
    if (text.empty()) return;
    has_bad_encoding_ = true;
    game_.flaws.push_back(
        {"encoding", text, "this is not UTF-8; name the encoding, as with --encoding latin1"});
  }

  // Returns false for a comment that is left open, which ends the game.
  bool read_comment() {
    if (in_.peek() == '%') {
      add(Type::line_comment, in_.take(in_.rest_of_line()));
      return true;
    }
    const Scanner::Comment comment = in_.comment();
    game_.touches_end |= comment.saw_end;
    const std::string_view text = in_.take(comment.length);
    if (!comment.is_closed) fail("syntax", text, "this comment is never closed with }");
    add(Type::comment, text);
    return comment.is_closed;
  }

  static std::size_t checkers_move(const Scanner& at) {
    checkers::WrittenMove unused;
    return checkers::scan_move(at.rest, unused);
  }

  // Nearly all of a file is read here.
  bool read_checkers_move() {
    Token& token = game_.tokens.emplace_back();
    const std::size_t length = checkers::scan_move(in_.rest, token.move);
    const bool may_be_result = length == 3 && token.move.from() <= 2 && token.move.to() <= 2 &&
                               in_.result(Kind::checkers) != 0;
    const bool is_move = length != 0 && in_.ends_word(length) && !may_be_result;
    if (is_move) token.text = in_.take(length);
    if (!is_move || game_.is_broken) game_.tokens.pop_back();
    return is_move;
  }

  bool read_peg_move() {
    const std::size_t length = in_.peg_move();
    if (length != 0) add(Type::move, in_.take(length));
    return length != 0;
  }

  void read_movetext() {
    for (; in_.skip_blanks(), !in_.rest.empty(); game_.is_game = true) {
      if (const std::size_t length = in_.move_number()) {
        if (starts_next_bare_game(length)) return;
        in_.take(length);
      } else if (game_.kind == Kind::checkers ? read_checkers_move() : read_peg_move()) {
        follows_move_ = true;
        ++moves_;
      } else if (!read_other()) {
        game_.is_game = true;
        return;
      }
    }
  }

  // Games with neither tags nor results can still be told apart by their first move number.
  [[nodiscard]] bool starts_next_bare_game(std::size_t length) const {
    if (!game_.tags.empty() || moves_ == 0 || !open_.empty()) return false;
    const bool is_reply = trim(in_.rest.substr(length, 4)).starts_with('.');
    return in_.rest.substr(0, length) == "1." && !is_reply && in_.at_line_start();
  }

  // Returns false at the end of the game.
  bool read_other() {
    const char first = in_.peek();
    if (first == '{' || first == '%') return read_comment();
    if (first == '[' && (!game_.is_broken || in_.at_line_start()) && in_.tag()) {
      // Prose between two games is an error in the second, not a game of its own.
      return game_.tags.empty() && moves_ == 0 && game_.is_broken && read_tags();
    }
    if (const std::size_t result = in_.result(game_.kind)) return !read_result(in_.take(result));
    if (const std::size_t glyph = in_.glyph()) {
      add(Type::glyph, in_.take(glyph));
    } else if (const std::size_t setup = game_.kind == Kind::checkers ? in_.setup() : 0) {
      add(Type::setup, in_.take(setup));
      follows_move_ = false;
    } else if (first == '(') {
      open_variation();
    } else if (first == ')') {
      close_variation();
    } else if (first == ',' && game_.kind == Kind::peg) {
      in_.take(1);
    } else {
      reject_word(in_.take(first == '[' ? in_.rest_of_line() : in_.word()));
    }
    return true;
  }

  void reject_word(std::string_view word) {
    if (game_.is_broken) return;
    const char* advice = open_.empty() ? "comments go in {braces}"
                                       : "comments go in {braces}, and parentheses hold variations";
    fail("syntax", word, fmt::format("{} is not a move; {}", quote(word), advice));
  }

  void open_variation() {
    const std::string_view bracket = in_.take(1);
    if (!follows_move_) {
      fail("syntax", bracket, "a variation follows the move it replaces; comments go in {braces}");
    }
    if (open_.size() == max_nesting)
      return fail("limit", bracket, "over 256 variations are nested");
    open_.push_back(bracket);
    follows_move_ = false;
    add(Type::open, bracket);
  }

  void close_variation() {
    const std::string_view bracket = in_.take(1);
    if (open_.empty()) return fail("syntax", bracket, "this ) closes no variation");
    open_.pop_back();
    follows_move_ = true;
    add(Type::close, bracket);
  }

  // Returns whether the result ends the game: it may also close a variation or be part of prose.
  bool read_result(std::string_view result) {
    while (in_.peek() == ' ' || in_.peek() == '\t') in_.take(1);
    const bool ends_line = in_.rest.empty() || in_.peek() == '\n' || in_.peek() == '\r';
    Scanner next = in_;
    next.skip_blanks();
    if (!open_.empty() && (!ends_line || next.peek() == ')')) return false;
    if (game_.is_broken && !ends_line && !next.rest.starts_with("1.") && next.peek() != '[')
      return false;
    game_.terminator = result;
    // Comments after it are this game's, unless they stand apart before another game.
    Scanner past_comments = next;
    for (; past_comments.peek() == '{' || past_comments.peek() == '%';
         past_comments.skip_blanks()) {
      past_comments.take(past_comments.peek() == '%' ? past_comments.rest_of_line()
                                                     : past_comments.comment().length);
    }
    game_.touches_end |= past_comments.rest.size() < 1024;
    if (ends_line && !past_comments.rest.empty()) return true;
    for (in_ = next; in_.peek() == '{' || in_.peek() == '%'; in_.skip_blanks()) read_comment();
    if (!ends_line && is_letter(in_.peek()) && !in_.at_line_start() && checkers_move(in_) == 0) {
      reject_word(in_.take(in_.rest_of_line()));
    }
    return true;
  }

  void add(Type type, std::string_view text) {
    if (type == Type::comment || type == Type::line_comment) check_text(text);
    if (!game_.is_broken) game_.tokens.push_back({text, type});
  }

  // Only the first error is told: what follows it is seldom worth reading.
  void fail(std::string_view rule, std::string_view place, std::string message) {
    if (!game_.is_broken) game_.flaws.push_back({rule, place, std::move(message)});
    game_.is_broken = game_.is_game = true;
  }

  Scanner in_;
  RawGame& game_;
  std::vector<std::string_view> open_;
  std::size_t moves_ = 0;
  bool follows_move_ = false;
  bool can_stand_alone_ = false;
  bool has_bad_encoding_ = false;
};

}  // namespace

std::string RawTag::value() const {
  std::string value;
  for (std::size_t at = 0; at < escaped_value.size(); ++at) {
    const std::string_view pair = escaped_value.substr(at, 2);
    if (pair == "\\\"" || pair == "\\\\") ++at;
    value += escaped_value[at];
  }
  return value;
}

const RawTag* RawGame::tag(std::string_view name) const {
  for (const RawTag& tag : tags) {
    if (tag.name.size() == name.size() && equal_ignoring_case(tag.name, name)) return &tag;
  }
  return nullptr;
}

void parse_game(std::string_view text, Kind kind, bool starts_file, RawGame& game) {
  game = {.kind = kind, .tags = std::move(game.tags), .tokens = std::move(game.tokens)};
  game.tags.clear();
  game.tokens.clear();
  GameParser(text, game).parse(starts_file);
}

std::size_t likely_game_start(std::string_view text, std::size_t from) {
  for (std::size_t at = text.find('\n', from); at != text.npos; at = text.find('\n', at + 1)) {
    const std::string_view next = text.substr(at + 1, 3);
    if (!next.starts_with('[') && next != "1. ") continue;
    const std::size_t before = text.find_last_not_of(blanks, at);
    if (before != text.npos && text[before] != ']') return at + 1;
  }
  return text.size();
}

}  // namespace game::record
