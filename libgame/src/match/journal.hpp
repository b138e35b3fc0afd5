#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "match/match_records.hpp"
#include "support/files.hpp"

namespace game::match {

/// Finished games on disk, by number. Each entry is a PDN game after a comment line,
///
///     % journal 1 NUMBER BYTES CHECKSUM
///
/// so one that a kill cut short is known, and the file is still PDN.
class Journal {
 public:
  /// One in `folder` that vanishes with this object.
  static Journal nameless(const std::string& folder);
  /// Opens or creates `path`, and locks it. Drops a cut last entry; other damage throws `Error`.
  explicit Journal(std::string path);

  void append(std::uint64_t number, const std::string& pdn);
  [[nodiscard]] StoredGame read(std::uint64_t number) const;

  [[nodiscard]] bool has(std::uint64_t number) const { return entries_.contains(number); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  /// The lowest number above `number`, or 0.
  [[nodiscard]] std::uint64_t after(std::uint64_t number) const;

 private:
  struct Entry {
    std::uint64_t offset;
    std::uint64_t bytes;
  };

  [[nodiscard]] std::string bytes_at(std::uint64_t offset, std::size_t count) const;
  bool index_next_entry();

  std::string path_;
  Descriptor file_;
  std::uint64_t end_ = 0;
  std::map<std::uint64_t, Entry> entries_;
};

}  // namespace game::match
