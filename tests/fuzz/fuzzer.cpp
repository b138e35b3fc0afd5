#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"
#include "game/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const auto target = game::fuzz_targets().at(name != nullptr ? name : "pdn");
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const game::Error&) {
    return 0;  // A refusal is an answer.
  }
  return 0;
}
