#include "peg/space/dense/layer_file.hpp"

#include <utility>

#include "game/error.hpp"

namespace game::peg {

void write_units(const Layer::Units& units, const std::string& path, std::string_view label) {
  static constexpr Row padding{};
  const Bytes zeros = std::as_bytes(std::span(&padding, 1));
  std::vector<std::uint64_t> head = {units.first_block, units.chunks.size()};
  std::vector<Bytes> parts(1);
  for (const Bytes chunk : units.chunks) {
    head.push_back(chunk.size());
    if (chunk.empty()) continue;
    parts.insert(parts.end(),
                 {chunk, zeros.first(round_up(chunk.size(), sizeof(Row)) - chunk.size())});
  }
  head.resize(round_up(head.size(), sizeof(Row) / sizeof(std::uint64_t)));
  parts.front() = std::as_bytes(std::span(head));
  parts.push_back(zeros);
  write_sealed(path, label, parts);
}

Layer::Units units_in(Bytes payload, const std::string& path) {
  const auto* head = reinterpret_cast<const std::uint64_t*>(payload.data());
  const auto take = [&](std::uint64_t bytes) {
    if (bytes > payload.size() || round_up(bytes, sizeof(Row)) + sizeof(Row) > payload.size()) {
      throw Error({path}, "damaged: a unit lies outside the file");
    }
    return std::exchange(payload, payload.subspan(round_up(bytes, sizeof(Row)))).first(bytes);
  };
  const std::uint64_t count =
      payload.size() < sizeof(Row) ? 0 : std::min<std::uint64_t>(head[1], payload.size());
  take((2 + count) * sizeof *head);
  Layer::Units units{.first_block = head[0]};
  for (const std::uint64_t bytes : std::span(head + 2, count))
    units.chunks.push_back(bytes == 0 ? Bytes() : take(bytes));
  return units;
}

}  // namespace game::peg
