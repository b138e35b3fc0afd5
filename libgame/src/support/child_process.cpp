#include "support/child_process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace game {

// A socket, unlike a pipe, can be written without risk of SIGPIPE.
ChildProcess::ChildProcess(const std::string& command, const std::atomic<bool>* stop)
    : stop_(stop) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw file_error("run", command);
  socket_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  id_ = fork();
  if (id_ < 0) throw file_error("run", command);
  if (id_ == 0) {
    // A group of its own lets one signal end all that the command starts, and spares it Ctrl-C.
    setpgid(0, 0);
    std::signal(SIGPIPE, SIG_DFL);
    dup2(theirs.get(), STDIN_FILENO);
    dup2(theirs.get(), STDOUT_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  setpgid(id_, id_);
}

ChildProcess::~ChildProcess() {
  kill(-id_, SIGKILL);
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool ChildProcess::wait_for(short event, Deadline deadline) {
  pollfd watched{socket_.get(), event, 0};
  while (std::chrono::steady_clock::now() < deadline) {
    if (stop_ != nullptr && *stop_) throw Stopped();
    if (poll(&watched, 1, 20) > 0) return true;
  }
  return false;
}

ChildProcess::Status ChildProcess::write(std::string_view text, Deadline deadline) {
  while (!text.empty()) {
    if (!wait_for(POLLOUT, deadline)) return Status::late;
    const ssize_t sent = send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN) return Status::ended;
    if (sent > 0) text.remove_prefix(sent);
  }
  return Status::ok;
}

ChildProcess::Status ChildProcess::read_line(std::string& line, Deadline deadline) {
  std::size_t end = 0;
  while ((end = unread_.find('\n')) == std::string::npos) {
    if (unread_.size() > max_line) return Status::flooded;
    if (!wait_for(POLLIN, deadline)) return Status::late;
    std::array<char, 4096> block;
    const ssize_t got = recv(socket_.get(), block.data(), block.size(), MSG_DONTWAIT);
    if (got <= 0) return Status::ended;
    unread_.append(block.data(), got);
  }
  line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return Status::ok;
}

}  // namespace game
