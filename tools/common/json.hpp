#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/count.hpp"

namespace game::tools {

/// A JSON value to print. It keeps the JSON library's slow header to one source file.
class Json {
 public:
  using Array = std::vector<Json>;
  using Object = std::vector<std::pair<std::string, Json>>;
  using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string,
                             Array, Object>;

  Json() = default;
  Json(bool value) : value_(value) {}
  Json(std::signed_integral auto value) : value_(std::int64_t{value}) {}
  Json(std::uint64_t value) : value_(value) {}
  Json(double value) : value_(value) {}
  Json(const char* value) : value_(std::string(value)) {}
  Json(std::string value) : value_(std::move(value)) {}
  /// A string of digits, because counts pass 2^53, where many readers start to round.
  Json(Count value) : value_(value.to_string()) {}
  Json(Array value) : value_(std::move(value)) {}
  Json(Object value) : value_(std::move(value)) {}
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  [[nodiscard]] const Value& value() const { return value_; }

  /// Indented, with a final newline.
  [[nodiscard]] std::string document() const;
  /// On one line, with no newline.
  [[nodiscard]] std::string line() const;

 private:
  Value value_;
};

}  // namespace game::tools
