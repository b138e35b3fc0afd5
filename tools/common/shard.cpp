#include "common/shard.hpp"

namespace game::tools {

Shard read_shard(const Arguments& arguments) {
  const std::string text = arguments.text("shard").value_or("1/1");
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto index = parse_number<std::uint64_t>(trim(text.substr(0, slash)));
  const auto count =
      parse_number<std::uint64_t>(trim(text.substr(std::min(slash + 1, text.size()))));
  if (!index || !count || *index == 0 || *index > *count) {
    throw arguments.wrong_value("shard", "I/N, with I from 1 to N");
  }
  return {*index, *count};
}

}  // namespace game::tools
