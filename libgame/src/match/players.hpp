#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/error.hpp"
#include "game/match.hpp"

namespace game::match {

/// Sets one of a player's settings from text. Throws `Error` for an unknown key or a bad value.
void apply_setting(Player& player, std::string_view key, std::string_view value);

/// "key=value" for each setting that is not the default.
std::vector<std::string> settings_of(const Player& player);

/// "name:key=value,...", which means the same under any levels.
std::string spec_of(const Player& player);

/// Numbers the later ones of players that share a name.
void make_names_distinct(std::vector<Player>& players);

/// Named settings.
class Levels {
 public:
  /// Those of data/levels.ini.
  Levels();

  /// Adds the levels of a file's text, in place of any of the same name.
  void read(std::string_view text, const std::string& file);
  [[nodiscard]] std::string text() const;

  /// Throws `Error` for an unknown name.
  [[nodiscard]] const Player& level(std::string_view name) const;
  void set(const Player& level);

  /// A level's name, or "name:key=value,...".
  [[nodiscard]] Player player(std::string_view spec) const;

 private:
  struct Setting {
    std::string key;
    std::string value;
    Location location;
  };

  [[nodiscard]] const Player* find(std::string_view name) const;
  [[nodiscard]] Player build(const std::string& name, std::string base,
                             const std::vector<Setting>& settings) const;

  std::vector<Player> levels_;
};

/// The reverse of `spec_of`.
Player player_from_full_spec(std::string_view spec);

}  // namespace game::match
