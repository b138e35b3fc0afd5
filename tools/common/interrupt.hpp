#pragma once

#include <atomic>

namespace game::tools {

/// From now on Ctrl-C, a hang-up or a polite kill sets the flag and does not end the program.
const std::atomic<bool>* catch_interrupt();

}  // namespace game::tools
