#include "common/interrupt.hpp"

#include <csignal>

namespace game::tools {
namespace {

std::atomic<bool> is_interrupted = false;

}  // namespace

const std::atomic<bool>* catch_interrupt() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { is_interrupted = true; };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup a hang-up stays ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  return &is_interrupted;
}

}  // namespace game::tools
