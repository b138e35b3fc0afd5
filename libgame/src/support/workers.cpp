#include "support/workers.hpp"

#include <tbb/blocked_range.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <utility>

#include "game/error.hpp"

namespace game {

struct Workers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

Workers::Workers(Work work) : work_(std::move(work)) {
  const int cores = tbb::info::default_concurrency();
  const int threads = work_.threads > 0 ? std::min(work_.threads, cores) : cores;
  size_ = threads;
  arena_ = std::make_unique<Arena>(threads);
}

Workers::~Workers() = default;

void Workers::for_shares(std::size_t count, std::size_t grain,
                         const std::function<void(Share)>& body) {
  throw_if_stopped();
  if (count <= grain) {
    body({0, count, 0});
    return;
  }
  using Range = tbb::blocked_range<std::size_t>;
  arena_->execute([&] {
    tbb::parallel_for(Range(0, count, grain), [&](const Range& range) {
      throw_if_stopped();
      const std::size_t worker = tbb::this_task_arena::current_thread_index();
      body({range.begin(), range.end(), worker});
    });
  });
}

void Workers::report(std::string_view stage, double fraction) const {
  if (work_.progress) work_.progress({stage, fraction});
}

void Workers::throw_if_stopped() const {
  if (stop_requested()) throw Stopped();
}

}  // namespace game
