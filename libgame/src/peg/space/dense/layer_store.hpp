#pragma once

// Checkpoints and spilling. Answering a question is a fixed series of steps, each of which makes
// one layer that never changes afterwards. A checkpoint holds what each step so far added to the
// figures, and a file for each layer still in use. To resume, the same series is run again: the
// finished steps cost nothing, and hand back their layer, or an empty one if it has been dropped.
//
// The same files serve for spilling: the oldest layers in memory give way to mappings of them.

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "game/peg_solver.hpp"
#include "peg/space/dense/layer.hpp"
#include "support/files.hpp"

namespace game::peg {

class LayerStore {
 public:
  /// With no `options.work_dir` it stores nothing. Throws `Error` for a checkpoint that is damaged,
  /// from another problem or question, or found when `options.resume` is not set.
  LayerStore(const Problem& problem, std::string_view question, const SolverOptions& options,
             MemoryBudget& budget);

  /// Does the next step, or recalls it. `compute` adds to the tally that it is given, if any.
  /// Either way, `NeedsWideCounts` is passed on.
  Layer step(LayerTally* tally, const std::function<Layer(LayerTally*)>& compute);

  /// Deletes the files, once the question is answered.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  struct Step {
    LayerTally tally;
    std::uint64_t overflowed = 0;
    std::uint64_t has_file = 0;
  };

  [[nodiscard]] std::string path(const std::string& name) const { return folder_ + "/" + name; }
  [[nodiscard]] std::string layer_path(std::size_t step) const;
  [[nodiscard]] std::string layer_label(std::size_t step) const;
  void read_checkpoint(bool resumes);
  void write_checkpoint();
  void write_layer(std::size_t step, const Layer::Units& units);
  void map_layer(std::size_t step, Layer::Units& units) const;
  void make_room();
  void remove_unused_files();

  std::string folder_;
  std::string label_;
  MemoryBudget& budget_;
  Descriptor lock_;
  std::vector<Step> steps_;  // `has_file` is as of the last checkpoint.
  std::size_t next_step_ = 0;
  std::map<std::size_t, std::weak_ptr<Layer::Units>> live_;
  std::set<std::size_t> on_disk_;
  std::uint64_t largest_layer_ = 0;
  Clock::time_point next_checkpoint_;
};

}  // namespace game::peg
