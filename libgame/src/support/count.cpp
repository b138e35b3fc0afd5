#include "game/count.hpp"

#include <fmt/format.h>

#include "game/error.hpp"
#include "support/wide.hpp"

namespace game {

void throw_count_overflow() { throw Error("a count is too large for 128 bits"); }

Count& Count::operator+=(Count other) {
  Wide sum = 0;
  if (__builtin_add_overflow(to_wide(*this), to_wide(other), &sum)) throw_count_overflow();
  return *this = to_count(sum);
}

Count times(Count count, std::uint64_t factor) {
  Wide product = 0;
  if (__builtin_mul_overflow(to_wide(count), Wide{factor}, &product)) throw_count_overflow();
  return to_count(product);
}

std::string Count::to_string() const { return fmt::format("{}", to_wide(*this)); }

}  // namespace game
