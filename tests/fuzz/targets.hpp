#pragma once

#include <map>
#include <string>
#include <string_view>

namespace game {

/// By the name of its folder of seeds. Each may refuse its input with `Error`; any other exception
/// is a fault, as is a promise broken by what it accepted.
const std::map<std::string, void (*)(std::string_view)>& fuzz_targets();

}  // namespace game
