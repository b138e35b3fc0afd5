#include <unistd.h>

#include "terminal/playable.hpp"

namespace game::tools {
namespace {

// A refused move is part of play. A game that was not saved is a failure.
Exit play_by_lines(Playable& game, OutputFile& out) {
  Exit status = Exit::success;
  std::string shown;
  const auto say = [&](const std::string& text) { out.write(text.empty() ? "" : text + "\n"); };
  const auto take_turn = [&](std::string_view line) {
    try {
      if (!line.empty()) say(obey_line(game, line));
      say(game.advance(true));
    } catch (const Error& error) {
      say(error.what());
      if (lower(line).starts_with("save")) {
        tell(error.what());
        status = Exit::failure;
      }
    }
    if (shown != game.plain_view()) say("\n" + (shown = game.plain_view()));
    out.flush();
  };
  take_turn("");
  while (const std::optional<std::string> line = read_input_line()) {
    const std::string_view typed = trim(without_byte_order_mark(*line));
    if (is_quit(typed)) break;
    if (!typed.empty() && !typed.starts_with('#')) take_turn(typed);
  }
  return status;
}

}  // namespace

bool is_quit(std::string_view line) {
  const std::string word = lower(trim(line));
  return word == "quit" || word == "exit" || word == "q";
}

std::string obey_line(Playable& game, std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(blanks));
  const std::string word = lower(first);
  const std::string rest(trim(line.substr(first.size())));
  if (word == "help" || word == "?") return game.scene().help;
  if (word != "save") return game.obey(word, rest);
  if (rest.empty()) throw Error("save needs a file's name");
  write_file(rest, game.record());
  return "Saved to " + printable(rest) + ".";
}

Exit play(Playable& game, OutputFile& out) {
  return input_is_terminal() && isatty(STDOUT_FILENO) != 0 ? play_on_screen(game)
                                                           : play_by_lines(game, out);
}

}  // namespace game::tools
