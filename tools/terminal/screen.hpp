#pragma once

#include <optional>
#include <string>
#include <vector>

#include "terminal/playable.hpp"

namespace game::tools {

/// What is drawn over a scene.
struct Overlay {
  std::string selected;
  std::vector<std::string> landings;
  std::optional<std::size_t> cursor;  ///< An index of the spots.
  std::string message;
  std::string typed;
};

struct Event {
  enum class Kind { none, text, enter, erase, escape, arrow, press, release };

  Kind kind = Kind::none;
  char text = 0;
  int across = 0;  ///< For an arrow: -1, 0 or 1.
  int down = 0;
  std::optional<std::size_t> spot;  ///< Under the mouse.
};

/// The terminal, taken over for as long as this lives. The only user of ncurses.
class Screen {
 public:
  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  void draw(const Scene& scene, const Overlay& overlay);
  /// Waits for a twentieth of a second at most.
  Event next_event();

 private:
  struct Box {
    int left;
    int top;
    int width;
    int height;
  };

  void draw_spot(const Scene& scene, std::size_t index, const Overlay& overlay) const;

  std::vector<Event> clicks_;
  bool has_colour_ = false;
  std::vector<Box> boxes_;  // By spot, as last drawn.
};

}  // namespace game::tools
