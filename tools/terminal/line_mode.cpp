#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "terminal/playable.hpp"

namespace game::tools {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_original = 16 << 20;

// A refused move is part of play. A game that was not saved is a failure.
void play_by_lines(Playable& game, OutputFile& out) {
  std::string shown;
  const auto say = [&](const std::string& text) { out.write(text.empty() ? "" : text + "\n"); };
  const auto take_turn = [&](std::string_view line) {
    try {
      if (!line.empty()) say(obey_line(game, line));
      say(game.advance(true));
    } catch (const Error& error) {
      say(error.what());
      if (lower(line).starts_with("save")) game.failure = error.what();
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
}

}  // namespace

bool is_quit(std::string_view line) {
  const std::string word = lower(trim(line));
  return word == "quit" || word == "exit" || word == "q";
}

std::string obey_line(Playable& game, std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(blanks));
  const std::string word = lower(first);
  std::string rest(trim(line.substr(first.size())));
  if (word == "help" || word == "?") return game.scene().help;
  if (word != "save") return game.obey(word, rest);
  if (rest.size() > 1 && rest.front() == '"' && rest.back() == '"')
    rest = rest.substr(1, rest.size() - 2);
  const char* home = std::getenv("HOME");
  if (home != nullptr && rest.starts_with("~/")) rest.replace(0, 1, home);
  if (rest.empty()) throw Error("save needs a file's name");
  std::error_code ignored;
  const auto is_target = [&](const std::string& path) {
    return fs::equivalent(path, rest, ignored);
  };
  const bool is_original = std::any_of(game.originals.begin(), game.originals.end(), is_target);
  if (is_original) write_file(rest + ".old", read_file(rest, max_original));
  std::erase_if(game.originals, is_target);
  write_file(rest, game.record());
  return "Saved to " + printable(rest) +
         (is_original ? "; what it held is now " + printable(rest) + ".old" : ".");
}

Exit play(Playable& game, const Arguments& arguments, OutputFile& out) {
  for (const char* option : {"load", "board", "levels"}) {
    const std::string path = arguments.text(option).value_or("");
    std::error_code ignored;
    if (fs::is_regular_file(path, ignored) && read_file(path, max_original) != game.record())
      game.originals.push_back(path);
  }
  if (input_is_terminal() && isatty(STDOUT_FILENO) != 0) {
    play_on_screen(game);
  } else {
    play_by_lines(game, out);
  }
  if (!game.failure.empty()) throw Error(game.failure);
  return Exit::success;
}

}  // namespace game::tools
