#include "fuzz/targets.hpp"
#include "harness/harness.hpp"

namespace game {
namespace {

// The seeds include every input that has ever shown a fault. Each is accepted or properly refused.
TEST(FuzzSeeds, BreakNoPromise) {
  for (const auto& [name, run] : fuzz_targets()) {
    const auto target = run;
    int accepted = 0;
    for (const auto& seed :
         std::filesystem::directory_iterator(SOURCE_DIR "/tests/fuzz/seeds/" + name)) {
      SCOPED_TRACE(seed.path());
      EXPECT_NO_THROW(accepted +=
                      error_of([&] { target(project_file(seed.path())); }) == "no error" ? 1 : 0);
    }
    EXPECT_GT(accepted, 0) << name;
  }
}

}  // namespace
}  // namespace game
