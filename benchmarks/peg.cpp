#include <benchmark/benchmark.h>

#include "game/peg_solver.hpp"
#include "peg/space/dense/kernel.hpp"

namespace game::peg {
namespace {

// Parity rules this finish out, so nearly all of the time goes to the kernel's one forward sweep.
void reachable_sweep(benchmark::State& state, Kernel kernel) {
  if (!is_supported(kernel)) {
    state.SkipWithError("this processor cannot run the kernel");
    return;
  }
  Problem problem = named_problem("english");
  problem.finish = parse_holes(problem.board, "c3,e3,c5,e5");
  const SolverOptions options{.work = {.threads = 1}, .method = Method::dense, .kernel = kernel};
  std::uint64_t positions = 0;
  while (state.KeepRunning()) {
    positions += count(problem, Tally::positions, options).total.reachable.low();
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(positions));
}

void census(benchmark::State& state, const char* board, Method method) {
  const Problem problem = named_problem(board);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(count(problem, Tally::positions, {.method = method}));
  }
}

BENCHMARK_CAPTURE(reachable_sweep, avx512, Kernel::avx512)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reachable_sweep, avx2, Kernel::avx2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reachable_sweep, portable, Kernel::portable)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(census, english_dense, "english", Method::dense)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(census, triangle21_sparse, "triangle21", Method::sparse)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace game::peg
