#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>
#include <vector>

#include "game/count.hpp"
#include "game/error.hpp"

namespace game {

using testing::HasSubstr;
using testing::Not;

inline void PrintTo(const Count& count, std::ostream* out) { *out << count.to_string(); }

/// A file of the project, by its path from the top, or any file by its absolute path.
std::string project_file(const std::string& path);

/// The path of one of other people's files, or "" if JUMPKIT_REFERENCE does not name their folder.
std::string reference_path(const std::string& path);

/// The rows of a table with no quoted cells, less its headings.
std::vector<std::vector<std::string>> rows_of(const std::string& text, char separator);

/// The message of the `Error` that `action` throws.
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// A test with an empty folder of its own.
class InFolder : public testing::Test {
 protected:
  InFolder();
  ~InFolder() override;

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] bool exists(const std::string& name) const;

  /// Runs a bash command in the folder, with the tools on its PATH.
  Ran run(const std::string& command) const;  // NOLINT(modernize-use-nodiscard)
  /// The output of a command that must succeed.
  std::string output(const std::string& command) const;
  /// The message of a command that must end with status 2.
  std::string refusal(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace game
