#pragma once

#include <cstddef>
#include <memory>
#include <string>

struct gzFile_s;

namespace game {

/// The bytes of a file or of standard input, gunzipped if need be and converted to UTF-8 if an
/// encoding is named. Every failure throws `Error`.
class TextStream {
 public:
  TextStream(const std::string& path, const std::string& encoding);

  /// Appends about `bytes` more to `text`. Returns false at the end.
  bool read(std::string& text, std::size_t bytes);

 private:
  bool read_raw(std::string& text, std::size_t bytes);

  std::string name_;
  std::string encoding_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::unique_ptr<void, int (*)(void*)> converter_;
  std::string unconverted_;
};

}  // namespace game
