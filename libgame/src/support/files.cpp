#include "support/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "support/text.hpp"

namespace game {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Error file_error(std::string_view verb, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return Error(fmt::format("cannot {} {}: {}", verb, printable(path), cause));
}

std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

Descriptor open_input(const std::string& path) {
  Descriptor file(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw file_error("read", input_name(path));
  return file;
}

std::string read_file(const std::string& path, std::size_t limit) {
  const Descriptor file = open_input(path);
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const ssize_t size = ::read(file.get(), buffer.data(), buffer.size())) {
    if (size < 0 && errno == EINTR) continue;
    if (size < 0) throw file_error("read", input_name(path));
    text.append(buffer.data(), size);
    if (text.size() > limit) {
      throw Error({input_name(path)},
                  "the file is larger than the limit of " + size_text(static_cast<double>(limit)));
    }
  }
  return text;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = ::write(descriptor, bytes.data(), bytes.size());
    if (size < 0 && errno != EINTR) return false;
    if (size > 0) bytes.remove_prefix(size);
  }
  return true;
}

}  // namespace game
