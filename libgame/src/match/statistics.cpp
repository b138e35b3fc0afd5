#include "match/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace game::match {
namespace {

using Frequencies = std::array<double, 5>;

double sample_score(std::size_t kind) { return static_cast<double>(kind) / 4; }

// The mean log-likelihood, less a constant, of the distribution that best fits the frequencies
// among those with this mean. It has p = frequency / (1 + tilt * (score - mean)).
double best_log_likelihood(const Frequencies& frequencies, double mean) {
  const auto sum = [&](auto term) {
    double total = 0;
    for (std::size_t i = 0; i < frequencies.size(); ++i)
      total += frequencies[i] * term(sample_score(i) - mean);
    return total;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int halving = 0; halving < 50; ++halving) {
    const double tilt = (low + high) / 2;
    (sum([&](double gap) { return gap / (1 + tilt * gap); }) > 0 ? low : high) = tilt;
  }
  return -sum([&](double gap) { return std::log1p((low + high) / 2 * gap); });
}

}  // namespace

double elo_of(double score) { return 400 * std::log10(score / (1 - score)); }
double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Estimate::Estimate(const Samples& samples) {
  double squares = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const auto times = static_cast<double>(samples[i]);
    count += times;
    mean += times * sample_score(i);
    squares += times * sample_score(i) * sample_score(i);
  }
  mean /= count;
  deviation = std::sqrt(std::max(squares / count - mean * mean, 0.0));
  const double missed = 1 - std::pow(0.05, 1 / count);
  const double margin = z95 * deviation / std::sqrt(count);
  low = deviation == 0 ? mean - missed * mean : std::max(mean - margin, 0.0);
  high = deviation == 0 ? mean + missed * (1 - mean) : std::min(mean + margin, 1.0);
}

double Estimate::elo() const { return elo_of(mean == 1 ? low : mean == 0 ? high : mean); }

std::optional<double> Estimate::elo_error() const {
  if (is_sweep()) return std::nullopt;
  if (low > 0 && high < 1) return (elo_of(high) - elo_of(low)) / 2;
  // One end is infinite, so the slope at the mean stands in for the chord.
  return z95 * deviation / std::sqrt(count) * 400 / std::log(10) / (mean * (1 - mean));
}

double Estimate::superiority() const {
  const double error = deviation > 0 ? deviation / std::sqrt(count) : (high - low) / z95;
  return std::erfc((0.5 - mean) / error / std::sqrt(2)) / 2;
}

double SequentialTest::log_likelihood_ratio(const Samples& samples) const {
  Frequencies frequencies{};
  double count = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    count += frequencies[i] = std::max(static_cast<double>(samples[i]), 0.001);
  }
  for (double& frequency : frequencies) frequency /= count;
  return count * (best_log_likelihood(frequencies, score_of(elo1)) -
                  best_log_likelihood(frequencies, score_of(elo0)));
}

double SequentialTest::bound() { return std::log(0.95 / 0.05); }

SequentialTest::Verdict SequentialTest::verdict(const Samples& samples) const {
  const double ratio = log_likelihood_ratio(samples);
  return ratio >= bound() ? Verdict::h1 : ratio <= -bound() ? Verdict::h0 : Verdict::undecided;
}

}  // namespace game::match
