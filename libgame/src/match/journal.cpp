#include "match/journal.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "record/games.hpp"
#include "record/rules.hpp"
#include "support/sealed_file.hpp"
#include "support/text.hpp"

namespace game::match {
namespace {

std::string entry_head(std::uint64_t number, const std::string& pdn) {
  return fmt::format("% journal 1 {} {} {:016x}\n", number, pdn.size(), checksum(pdn) ^ number);
}

}  // namespace

Journal Journal::nameless(const std::string& folder) {
  std::string path = folder + "/jumpkit-XXXXXX";
  if (!Descriptor(mkostemp(path.data(), O_CLOEXEC))) throw file_error("write in", folder);
  Journal journal(path);
  unlink(path.c_str());
  return journal;
}

Journal::Journal(std::string path)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_) throw file_error("write", path_);
  if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0)
    throw Error({path_}, "another run is using this journal");
  while (index_next_entry()) {
  }
  if (ftruncate(file_.get(), static_cast<off_t>(end_)) != 0) throw file_error("write", path_);
}

bool Journal::index_next_entry() {
  constexpr std::size_t longest_head = 80;
  const std::string start = bytes_at(end_, longest_head);
  const std::size_t head_bytes = start.find('\n') + 1;
  if (head_bytes == 0 && start.size() < longest_head) return false;
  const std::vector<std::string_view> words = split(std::string_view(start).substr(0, head_bytes));
  const auto field = [&](std::size_t i) {
    return parse_number<std::uint64_t>(i < words.size() ? words[i] : "");
  };
  if (field(3) && field(4) && *field(4) <= record::max_game_bytes) {
    const std::string pdn = bytes_at(end_ + head_bytes, *field(4));
    if (start.starts_with(entry_head(*field(3), pdn))) {
      entries_[*field(3)] = {end_ + head_bytes, pdn.size()};
      end_ += head_bytes + pdn.size();
      return true;
    }
    if (pdn.size() < *field(4) && pdn.find("\n% journal") == pdn.npos) return false;
  }
  throw Error({path_}, fmt::format("the journal is damaged, or of a newer version, after {}; "
                                   "delete it to start again",
                                   plural(entries_.size(), "game")));
}

std::string Journal::bytes_at(std::uint64_t offset, std::size_t count) const {
  std::string bytes(count, '\0');
  const ssize_t got = pread(file_.get(), bytes.data(), count, static_cast<off_t>(offset));
  if (got < 0) throw file_error("read", path_);
  bytes.resize(got);
  return bytes;
}

void Journal::append(std::uint64_t number, const std::string& pdn) {
  const std::string head = entry_head(number, pdn);
  if (!write_all(file_.get(), head + pdn)) throw file_error("write", path_);
  entries_[number] = {end_ + head.size(), pdn.size()};
  end_ += head.size() + pdn.size();
}

StoredGame Journal::read(std::uint64_t number) const {
  const Entry entry = entries_.at(number);
  std::vector<record::Record> records = record::validate_text(
      bytes_at(entry.offset, entry.bytes), {.keep = {.summary = true, .game = true}});
  record::require_valid(records.at(0));
  return from_record(records[0], path_);
}

std::uint64_t Journal::after(std::uint64_t number) const {
  const auto next = entries_.upper_bound(number);
  return next == entries_.end() ? 0 : next->first;
}

}  // namespace game::match
