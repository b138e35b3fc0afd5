// Turns clicks, drags, arrows and typing into the same lines that the line mode reads.

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <utility>

#include "common/interrupt.hpp"
#include "terminal/screen.hpp"

namespace game::tools {
namespace {

class ScreenPlayer {
 public:
  explicit ScreenPlayer(Playable& game) : game_(game) {}

  void run() {
    const std::atomic<bool>* is_interrupted = catch_interrupt();
    Screen screen;
    while (!*is_interrupted && !has_quit_) {
      attempt([&] { return game_.advance(false); });
      scene_ = game_.scene();
      overlay_.landings = game_.landings(overlay_.selected);
      screen.draw(scene_, overlay_);
      handle(screen.next_event());
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  template <class Action>
  bool attempt(Action action) {
    try {
      if (std::string said = action(); !said.empty()) overlay_.message = std::move(said);
      return true;
    } catch (const Error& error) {
      overlay_.message = error.what();
      return false;
    }
  }

  void obey(const std::string& line) {
    has_quit_ = is_quit(line);
    if (has_quit_) return;
    overlay_.message.clear();
    if (attempt([&] { return obey_line(game_, line); })) overlay_.selected = game_.held();
  }

  void handle(const Event& event) {
    switch (event.kind) {
      case Event::Kind::text: return type(event.text);
      case Event::Kind::enter: return enter();
      case Event::Kind::arrow: return move_cursor(event.across, event.down);
      case Event::Kind::erase:
        while (!overlay_.typed.empty() && (overlay_.typed.back() & 0xC0) == 0x80)
          overlay_.typed.pop_back();
        if (!overlay_.typed.empty()) overlay_.typed.pop_back();
        return;
      case Event::Kind::escape: overlay_.typed.clear(); return obey("cancel");
      case Event::Kind::press:
        overlay_.cursor.reset();
        pressed_ = event.spot;
        if (event.spot) pick(scene_.spots[*event.spot]);
        return;
      case Event::Kind::release:  // The end of a drag.
        if (pressed_ && event.spot && event.spot != pressed_ &&
            scene_.spots[*pressed_].name == overlay_.selected) {
          move_to(scene_.spots[*event.spot]);
        }
        return;
      case Event::Kind::none: return;
    }
  }

  // A key acts at once, and people also type whole commands. So the letters that spell out the
  // command just given are passed over.
  void type(char key) {
    const bool spells_it_out =
        !unspelt_.empty() && unspelt_[0] == key && Clock::now() < spelling_ends_;
    spelling_ends_ = Clock::now() + std::chrono::seconds(1);
    if (spells_it_out) {
      unspelt_.erase(0, 1);
      spelt_ += key;
      return;
    }
    if (overlay_.typed.ends_with(' ')) overlay_.typed += unspelt_.empty() ? "" : spelt_;
    unspelt_.clear();
    spelt_.clear();
    if (key == ' ' && overlay_.typed.empty()) return enter();
    const std::string command = overlay_.typed.empty() ? game_.shortcut(key) : "";
    if (command.empty()) {
      overlay_.typed += key;
      return;
    }
    unspelt_ = command.substr(1);
    if (command.ends_with(' ')) {
      overlay_.typed = command;  // It needs more.
    } else {
      obey(command);
    }
  }

  void enter() {
    if (!std::exchange(spelt_, "").empty() && overlay_.typed.empty()) return;
    const std::string line(trim(std::exchange(overlay_.typed, "")));
    const auto is_named = [&](const Spot& spot) { return equal_ignoring_case(spot.name, line); };
    const auto named = std::find_if(scene_.spots.begin(), scene_.spots.end(), is_named);
    if (line.empty()) {
      if (overlay_.cursor) pick(scene_.spots[*overlay_.cursor]);
    } else if (named != scene_.spots.end()) {
      pick(*named);
    } else {
      obey(line);
    }
  }

  void pick(const Spot& spot) {
    const bool is_landing =
        std::count(overlay_.landings.begin(), overlay_.landings.end(), spot.name) != 0;
    if (!overlay_.selected.empty() && (is_landing || !spot.is_own)) return move_to(spot);
    if (!game_.held().empty()) return;
    overlay_.selected = spot.is_own ? spot.name : "";
    overlay_.message = !spot.is_own ? "Pick a piece that you can move first."
                       : game_.landings(spot.name).empty()
                           ? "The piece on " + spot.name + " has no legal move."
                           : "";
  }

  void move_to(const Spot& spot) {
    if (overlay_.selected.empty()) return;
    if (spot.name.empty()) {
      overlay_.message = "That is not a place to play on.";
      return;
    }
    obey(overlay_.selected + "-" + spot.name);
  }

  // To the nearest spot in that direction, straying sideways as little as it can.
  void move_cursor(int across, int down) {
    const std::vector<Spot>& spots = scene_.spots;
    if (!overlay_.cursor) {
      overlay_.cursor =
          std::find_if(spots.begin(), spots.end(), [](const Spot& spot) { return spot.is_own; }) -
          spots.begin();
      if (overlay_.cursor == spots.size()) overlay_.cursor = 0;
      return;
    }
    const Spot& from = spots[*overlay_.cursor];
    int nearest = 1 << 20;
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const int x = spots[i].x - from.x;
      const int y = 2 * (spots[i].y - from.y);
      const int ahead = x * across + y * down;
      const int distance = ahead + 3 * std::abs(x * down + y * across);
      const bool is_label = spots[i].name.empty() && spots[i].ground == Spot::Ground::none;
      if (ahead <= 0 || distance >= nearest || is_label) continue;
      nearest = distance;
      overlay_.cursor = i;
    }
  }

  Playable& game_;
  Scene scene_;
  Overlay overlay_;
  std::optional<std::size_t> pressed_;
  std::string spelt_;
  std::string unspelt_;
  Clock::time_point spelling_ends_;
  bool has_quit_ = false;
};

}  // namespace

void play_on_screen(Playable& game) { ScreenPlayer(game).run(); }

}  // namespace game::tools
