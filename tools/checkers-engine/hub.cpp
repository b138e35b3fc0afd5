// Our side of the Hub protocol. A search runs on a thread of its own, so that stop can end it.

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <thread>

#include "checkers-engine/commands.hpp"
#include "engine/score.hpp"
#include "game/engine.hpp"
#include "match/hub/protocol.hpp"

namespace game::tools {
namespace {

using match::HubLine;

class HubServer {
 public:
  HubServer(checkers::Settings settings, OutputFile& out)
      : wanted_(std::move(settings)), out_(out) {
    wanted_.ms = 1000;
    prepare();
  }
  HubServer(const HubServer&) = delete;
  HubServer& operator=(const HubServer&) = delete;
  ~HubServer() { finish_search(true); }

  void finish() {
    finish_search(is_open_ended_);
    if (write_failure_) std::rethrow_exception(write_failure_);
  }

  // Returns false after quit.
  bool obey(const HubLine& line) {
    const std::string& command = line.command;
    if (command == "ping") return say("pong");
    if (command.empty()) return true;
    if (command == "ponder-hit") is_open_ended_ = true;  // Pondering has used the move's time.
    finish_search(is_open_ended_ || command == "stop" || command == "quit");
    try {
      if (command == "hub") {
        say("id name=Jumpkit version=" JUMPKIT_VERSION "\nwait");
      } else if (command == "init") {
        say("ready");
      } else if (command == "new-game") {
        engine_->new_game(0);
      } else if (command == "pos") {
        set_position(line);
      } else if (command == "level") {
        set_level(line);
      } else if (command == "go") {
        go(line);
      } else if (command != "stop" && command != "quit" && command != "set-param" &&
                 command != "ponder-hit") {
        throw Error("unknown command " + quote(command));
      }
    } catch (const Error& error) {
      std::string message = error.what();
      std::replace(message.begin(), message.end(), '"', '\'');
      say(fmt::format("error message=\"{}\"", message));
    }
    const std::lock_guard lock(mutex_);
    return command != "quit" && !write_failure_;
  }

 private:
  void set_position(const HubLine& line) {
    game_.reset();
    const std::optional<std::string> position = line.value("pos");
    checkers::Game game(position ? match::parse_hub_position(*position) : checkers::Position());
    const std::string moves = line.value("moves").value_or("");
    for (const std::string_view move : split(moves))
      game.play(match::parse_hub_move(game.position(), move));
    game_ = std::move(game);
  }

  void set_level(const HubLine& line) {
    const auto number = [&](const std::string& key) {
      const std::optional<double> value = parse_number<double>(line.value(key).value_or("0"));
      if (!value || !(*value >= 0)) throw Error(key + " needs a number that is not negative");
      return std::min(*value, 1e15);
    };
    const double moves = number("moves") > 0 ? number("moves") : 30;
    const double on_clock = std::min(number("time") / moves + number("inc"), number("time") / 2);
    const double seconds = line.value("time") ? on_clock : number("move-time");
    const bool is_timed = line.value("time") || line.value("move-time");
    wanted_.depth = static_cast<int>(std::min<double>(number("depth"), checkers::max_depth));
    wanted_.nodes = static_cast<std::uint64_t>(number("nodes"));
    wanted_.ms = is_timed ? static_cast<int>(std::clamp(1000 * seconds + 0.5, 1.0, 1e9)) : 0;
  }

  void prepare() {
    if (engine_ && wanted_ == settings_) return;
    engine_ = checkers::Engine(wanted_);  // The old one lives until then, and shares its databases.
    settings_ = wanted_;
  }

  void go(const HubLine& line) {
    if (!game_) throw Error("the last position was refused");
    prepare();
    const bool is_thinking = !line.value("analyze") && !line.value("ponder");
    is_open_ended_ = wanted_.depth == 0 && wanted_.nodes == 0 && wanted_.ms == 0;
    stop_ = false;
    searcher_ = std::thread([this, is_thinking] {
      const auto inform = [this](const checkers::Analysis& found) {
        std::vector<std::string> moves(found.line.size());
        std::transform(found.line.begin(), found.line.end(), moves.begin(), match::hub_move);
        say(fmt::format("info depth={} score={:.2f} nodes={} pv=\"{}\"", found.depth,
                        found.score / 100.0, found.nodes, join(moves, " ")));
      };
      const checkers::Analysis found =
          is_thinking ? engine_->choose(*game_, &stop_) : engine_->analyse(*game_, inform, &stop_);
      if (is_thinking) inform(found);
      say(found.line.empty() ? "done" : "done move=" + match::hub_move(found.line[0]));
    });
  }

  void finish_search(bool at_once) {
    if (at_once) stop_ = true;
    if (searcher_.joinable()) searcher_.join();
  }

  // It may be called by the searcher, so a failed write is kept for the main thread to throw.
  bool say(const std::string& text) {
    const std::lock_guard lock(mutex_);
    try {
      out_.write(text + "\n");
      out_.flush();
    } catch (const Error&) {
      write_failure_ = std::current_exception();
      stop_ = true;
    }
    return !write_failure_;
  }

  checkers::Settings wanted_;
  checkers::Settings settings_;
  std::optional<checkers::Engine> engine_;
  std::optional<checkers::Game> game_ = checkers::Game();
  OutputFile& out_;
  std::mutex mutex_;
  std::exception_ptr write_failure_;
  std::thread searcher_;
  std::atomic<bool> stop_ = false;
  bool is_open_ended_ = false;
};

}  // namespace

Exit run_hub(const Arguments& arguments, OutputFile& out) {
  HubServer server({.endgames = arguments.text("endgames").value_or("")}, out);
  while (const std::optional<std::string> line = read_input_line()) {
    if (!server.obey(HubLine(*line))) break;
  }
  server.finish();
  return Exit::success;
}

}  // namespace game::tools
