#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "match/players.hpp"
#include "support/built_in.hpp"
#include "support/text.hpp"

namespace game::match {
namespace {

bool starts_with_key(std::string_view text) {
  const std::string_view key = trim(text.substr(0, text.find('=')));
  return text.find('=') != text.npos && !key.empty() &&
         std::all_of(key.begin(), key.end(), is_letter);
}

// A comma belongs to a command or a path unless a key follows it.
std::vector<std::pair<std::string, std::string>> split_settings(std::string_view text) {
  std::vector<std::pair<std::string, std::string>> settings;
  for (const std::string_view piece : split(text, ",")) {
    const std::string last = settings.empty() ? "" : settings.back().first;
    if (starts_with_key(piece)) {
      const std::size_t equals = piece.find('=');
      settings.emplace_back(lower(trim(piece.substr(0, equals))), piece.substr(equals + 1));
    } else if (last == "hub" || last == "endgames" || last == "evaluation") {
      settings.back().second += "," + std::string(piece);
    } else {
      throw Error(quote(piece) + " is not a setting, such as depth=4");
    }
  }
  return settings;
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool starts_word = at == 0 || is_blank(line[at - 1]);
    if (starts_word && (line[at] == '#' || line[at] == ';')) return trim(line.substr(0, at));
  }
  return trim(line);
}

std::string checked_name(std::string_view name) {
  if (name.empty()) throw Error("a player needs a name");
  if (printable(name) != name) throw Error(quote(name) + " cannot be a name");
  return std::string(name);
}

}  // namespace

Levels::Levels() { read(built_in_file("levels.ini"), "levels.ini"); }

const Player* Levels::find(std::string_view name) const {
  for (const Player& level : levels_) {
    if (equal_ignoring_case(level.name, name)) return &level;
  }
  return nullptr;
}

const Player& Levels::level(std::string_view name) const {
  if (const Player* found = find(name)) return *found;
  std::vector<std::string> names(levels_.size());
  std::transform(levels_.begin(), levels_.end(), names.begin(),
                 [](const Player& p) { return p.name; });
  throw Error(
      fmt::format("unknown level {}: the levels are {}", quote(name), list_text(names, "and")));
}

void Levels::set(const Player& level) {
  const Player* old = find(level.name);
  (old == nullptr ? levels_.emplace_back() : levels_[old - levels_.data()]) = level;
}

Player Levels::build(const std::string& name, std::string base,
                     const std::vector<Setting>& settings) const {
  Player player;
  std::set<std::string> keys;
  const auto each = [&](auto action) {
    for (const Setting& setting : settings) {
      try {
        action(setting.key, trim(setting.value));
      } catch (const Error& error) {
        throw Error(setting.location, error.what());
      }
    }
  };
  each([&](const std::string& key, std::string_view value) {
    if (!keys.insert(key).second)
      throw Error(fmt::format("the setting {} is given twice", quote(key)));
    if (key == "base") base = level(value).name;
  });
  if (!base.empty()) player = level(base);
  checkers::Settings& own = player.settings;
  // A new limit replaces the base's, or base=max,ms=100 would still stop at max's nodes.
  const auto is_given = [&](const char* key) { return keys.contains(key); };
  if (is_given("skill") || is_given("depth") || is_given("nodes") || is_given("ms")) {
    own.nodes = own.depth = own.ms = 0;
    own.random = false;
  }
  each([&](const std::string& key, std::string_view value) {
    if (key != "base") apply_setting(player, key, value);
  });
  if (!player.hub.empty()) own = {.depth = own.depth, .nodes = own.nodes, .ms = own.ms};
  if (!own.skill && !own.random && own.nodes == 0 && own.depth == 0 && own.ms == 0) {
    if (player.hub.empty()) own.nodes = 1'000'000;
    if (!player.hub.empty()) own.ms = 100;
  }
  player.name = name;
  return player;
}

Player Levels::player(std::string_view spec) const {
  const std::size_t colon = spec.find(':');
  if (colon == spec.npos) return level(trim(spec));
  const std::string name = checked_name(trim(spec.substr(0, colon)));
  std::vector<Setting> settings;
  for (const auto& [key, value] : split_settings(spec.substr(colon + 1)))
    settings.push_back({key, value});
  return build(name, find(name) != nullptr ? name : "", settings);
}

void Levels::read(std::string_view text, const std::string& file) {
  if (text.find('\0') != text.npos) throw Error({file}, "this is binary or UTF-16, not UTF-8 text");
  Location here{file};
  std::set<std::string> names;
  std::string name;
  std::vector<Setting> settings;
  const auto end_section = [&] {
    if (!name.empty()) set(build(name, "", settings));
    settings.clear();
  };
  bool may_be_title = true;
  for (const std::string_view whole_line : lines(text)) {
    ++here.line;
    const std::string_view line = without_comment(whole_line);
    if (line.empty()) continue;
    const std::size_t equals = line.find('=');
    const std::string key = lower(trim(line.substr(0, equals)));
    if (line.starts_with('[') && line.ends_with(']')) {
      end_section();
      name = lower(trim(line.substr(1, line.size() - 2)));
      if (name.empty() || printable(name) != name || name.find(':') != name.npos) {
        throw Error(here, quote(name) + " cannot be a level's name");
      }
      if (!names.insert(name).second) throw Error(here, "a second level is named " + quote(name));
    } else if (equals == line.npos) {
      if (!may_be_title || line.find_first_of("[]") != line.npos)
        throw Error(here, quote(line) + " is neither a [level] nor key = value");
    } else if (!name.empty()) {
      settings.push_back({key, std::string(line.substr(equals + 1)), here});
    } else if (key != "version") {
      throw Error(here, "a setting must follow a level's name, such as [easy]");
    } else if (const std::string_view version = trim(line.substr(equals + 1)); version != "1") {
      throw Error(here, "this release reads only version 1 of levels files, not " + quote(version));
    }
    may_be_title = false;
  }
  if (name.empty())
    throw Error({file}, "no level was found: one starts with a line such as [easy]");
  end_section();
}

std::string Levels::text() const {
  std::string text = "version = 1\n";
  for (const Player& level : levels_) {
    text += "\n";
    std::vector<std::string> rows = settings_of(level);
    rows.insert(rows.begin(), "[" + level.name + "]");
    for (const std::string& row : rows) {
      if (without_comment(row) != row) throw Error(quote(row) + " would read back as a comment");
      text += row + "\n";
    }
  }
  return text;
}

Player parse_player(std::string_view spec) { return Levels().player(spec); }

Player player_from_full_spec(std::string_view spec) {
  const std::size_t colon = std::min(spec.rfind(':', spec.find('=', spec.find(':'))), spec.size());
  Player player{checked_name(spec.substr(0, colon))};
  for (const auto& [key, value] : split_settings(spec.substr(std::min(colon + 1, spec.size())))) {
    apply_setting(player, key, value);
  }
  return player;
}

}  // namespace game::match
