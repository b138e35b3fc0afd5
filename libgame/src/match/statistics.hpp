#pragma once

// An opening played with both colours is one sample, scoring 0, 1/4, 1/2, 3/4 or 1. That cancels
// the opening's bias, which would otherwise widen every interval.

#include <array>
#include <cstdint>
#include <optional>

namespace game::match {

using Samples = std::array<std::uint64_t, 5>;

constexpr double z95 = 1.959963984540054;

double elo_of(double score);
double score_of(double elo);

/// The mean score of some samples, which must not be none.
struct Estimate {
  explicit Estimate(const Samples& samples);

  double count = 0;
  double mean = 0;
  double deviation = 0;
  /// The 95% interval of the mean. If all samples are alike there is no variance to go by, so it
  /// allows for as many of any other score as could have been missed.
  double low = 0;
  double high = 0;

  [[nodiscard]] bool is_sweep() const { return mean == 0 || mean == 1; }
  /// After a sweep, the bound.
  [[nodiscard]] double elo() const;
  [[nodiscard]] std::optional<double> elo_error() const;
  /// The likelihood that the first player is the stronger.
  [[nodiscard]] double superiority() const;
};

/// A sequential probability ratio test of `elo1` against `elo0`, with 5% errors of both kinds.
struct SequentialTest {
  enum class Verdict { undecided, h0, h1 };

  double elo0 = 0;
  double elo1 = 0;

  [[nodiscard]] double log_likelihood_ratio(const Samples& samples) const;
  /// The ratio decides at this, or at its negative.
  [[nodiscard]] static double bound();
  [[nodiscard]] Verdict verdict(const Samples& samples) const;
};

}  // namespace game::match
