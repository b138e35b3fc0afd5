#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace game {

/// A place in an input. Lines and columns count from 1; 0 means unknown.
struct Location {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// Bad input, or work that could not be done. `what()` starts with the location, if there is one.
class Error : public std::runtime_error {
 public:
  /// An error that belongs to no place in an input.
  explicit Error(const std::string& message);
  /// An error at `location`.
  Error(Location location, const std::string& message);

  /// Where the input is wrong; empty if nowhere in particular.
  [[nodiscard]] const Location& location() const { return location_; }

 private:
  Location location_;
};

/// The work does not fit in the memory that it was allowed.
class MemoryError : public Error {
 public:
  /// Work that needs about `needed` bytes and was allowed `limit`.
  MemoryError(double needed, std::uint64_t limit);

  /// An estimate of the bytes that would be enough.
  [[nodiscard]] double needed() const { return needed_; }

 private:
  double needed_;
};

/// The caller asked, through `Work::stop`, for work to end that has no partial answer.
class Stopped : public Error {
 public:
  Stopped() : Error("stopped") {}
};

}  // namespace game
