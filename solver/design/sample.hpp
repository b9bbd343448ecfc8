#pragma once

#include <vector>

#include "solve/schedule.hpp"

namespace leaper::designing {

/// A puzzle with fewer is nearly finished, and worth more work than a draft.
inline constexpr std::size_t few_solutions = 32;

/// Some of a problem's solutions.
struct Sample {
  Verdict verdict() const;

  std::vector<Order> solutions;
  Ending ending = Ending::cut_short;
};

/// Up to `most` solutions.
Sample sample_solutions(const Problem& problem, std::size_t most, Meter& meter);

/// As sample_solutions(), but once there are two, it spends only a bounded share of work on more.
Sample sample_briefly(const Problem& problem, std::size_t most, Meter& meter);

/// As sample_solutions(), but for no more than `effort` times the work that an easy puzzle of this
/// size needs. It charges for setting up, too.
Sample probe(const Problem& problem, std::size_t most, int effort, Meter& meter);

}  // namespace leaper::designing
