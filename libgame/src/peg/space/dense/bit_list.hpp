#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "peg/space/dense/row.hpp"

namespace game::peg {

/// Lists the bits of a row, a byte at a time. A loop for each word would end in a mispredicted
/// branch.
class BitList {
 public:
  /// In order. They last until the next call.
  std::span<const RowBit> of(const Row& bits) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(&bits);
    RowBit* next = list_.data();
    for (const int byte : SetBits(bits.parts_in_use<8>())) {
      Eight indices;
      std::memcpy(&indices, &of_byte[bytes[byte]], sizeof indices);
      indices += static_cast<RowBit>(8 * byte);
      std::memcpy(next, &indices, sizeof indices);
      next += std::popcount(bytes[byte]);
    }
    return {list_.data(), next};
  }

 private:
  using Eight [[gnu::vector_size(16)]] = RowBit;

  static constexpr auto of_byte = [] {
    std::array<std::array<RowBit, 8>, 256> all{};
    for (std::size_t byte = 0; byte < all.size(); ++byte) {
      std::size_t size = 0;
      for (const int index : SetBits(byte)) all[byte][size++] = index;
    }
    return all;
  }();

  std::array<RowBit, Row::bits> list_{};
};

}  // namespace game::peg
