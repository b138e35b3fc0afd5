#pragma once

#include <cstdint>

namespace game::tools {

/// The bytes that this process can take without being killed, less a margin: the least of what the
/// machine has free and what its control groups and resource limits allow.
std::uint64_t available_memory();

}  // namespace game::tools
