#include "support/sealed_file.hpp"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <array>
#include <bit>
#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "support/output_file.hpp"

namespace game {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<char, 8> seal_magic = {"Jumpkit"};
constexpr std::uint64_t seal_version = 1;

struct Seal {
  std::array<char, 8> magic = seal_magic;
  std::uint64_t version = seal_version;
  std::uint64_t bytes = 0;
  std::uint64_t label = 0;
  std::uint64_t checksum = 0;
  std::array<std::uint64_t, 3> zeros{};
};

std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

void write_sealed(const std::string& path, std::string_view label, std::span<const Bytes> parts) {
  Seal seal{.label = checksum(label)};
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  for (const Bytes part : parts) {
    XXH3_64bits_update(&state, part.data(), part.size());
    seal.bytes += part.size();
  }
  seal.checksum = XXH3_64bits_digest(&state);
  OutputFile file(path);
  file.write(as_text(std::as_bytes(std::span(&seal, 1))));
  for (const Bytes part : parts) file.write(as_text(part));
  file.commit();
}

Bytes unseal(Bytes file, std::string_view label, const std::string& path) {
  Seal seal;
  if (file.size() < sizeof seal) throw Error({path}, "damaged: the file is cut short");
  std::memcpy(&seal, file.data(), sizeof seal);
  const Bytes payload = file.subspan(sizeof seal);
  if (seal.magic != seal_magic) throw Error({path}, "damaged, or not one of Jumpkit's files");
  if (seal.version != seal_version) {
    throw Error({path}, fmt::format("damaged or newer: it has format version {}, and this release "
                                    "reads {}",
                                    seal.version, seal_version));
  }
  if (seal.label != checksum(label)) throw Error({path}, fmt::format("this is not {}", label));
  if (seal.bytes != payload.size()) throw Error({path}, "damaged: the file has the wrong length");
  if (seal.checksum != checksum(as_text(payload)) || seal.zeros != Seal().zeros) {
    throw Error({path}, "damaged: the checksum does not match");
  }
  return payload;
}

void SealedFile::release_pages() const {
  if (mapping_) madvise(mapping_.get(), mapping_.get_deleter().bytes, MADV_DONTNEED);
}

SealedFile::SealedFile(const std::string& path, std::string_view label) {
  const Descriptor file = open_input(path);
  struct stat status = {};
  if (fstat(file.get(), &status) != 0) throw file_error("read", path);
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size != 0) {
    void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED | MAP_POPULATE, file.get(), 0);
    if (start == MAP_FAILED) throw file_error("read", path);
    mapping_ = {static_cast<std::byte*>(start), Unmap{size}};
  }
  payload_ = unseal({mapping_.get(), size}, label, path);
}

}  // namespace game
