#include "support/text_stream.hpp"

#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <cstdint>

#include "support/files.hpp"
#include "support/text.hpp"

namespace game {

TextStream::TextStream(const std::string& path, const std::string& encoding)
    : name_(input_name(path)),
      encoding_(encoding),
      file_(gzdopen(dup(open_input(path).get()), "rb"), gzclose),
      converter_(nullptr, iconv_close) {
  if (!file_) throw file_error("read", name_);
  if (encoding.empty()) return;
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error("unknown encoding " + quote(encoding) + ": iconv --list shows the names");
  }
  converter_.reset(converter);
}

bool TextStream::read_raw(std::string& text, std::size_t bytes) {
  const std::size_t size = text.size();
  text.resize(size + bytes);
  const int got = gzread(file_.get(), &text[size], static_cast<unsigned>(bytes));
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status == Z_ERRNO) throw file_error("read", name_);
  if (status != Z_OK) throw Error({name_}, "the gzip data is damaged or cut short");
  text.resize(size + got);
  return static_cast<std::size_t>(got) == bytes;
}

bool TextStream::read(std::string& text, std::size_t bytes) {
  if (!converter_) return read_raw(text, bytes);
  const bool has_more = read_raw(unconverted_, bytes);
  char* in = unconverted_.data();
  std::size_t in_left = unconverted_.size();
  std::size_t out_left = 4 * in_left;
  text.resize(text.size() + out_left);
  char* out = text.data() + text.size() - out_left;
  iconv(converter_.get(), &in, &in_left, &out, &out_left);
  if (in_left != 0 && (errno == EILSEQ || !has_more)) {
    throw Error({name_}, "the text is not in the encoding " + quote(encoding_));
  }
  text.resize(text.size() - out_left);
  unconverted_.erase(0, unconverted_.size() - in_left);
  return has_more;
}

}  // namespace game
