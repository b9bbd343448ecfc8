#pragma once

#include <cstdint>
#include <memory>

#include "leaper/outcome.hpp"

#include "graph/edge_choices.hpp"
#include "graph/two_factor.hpp"
#include "support/meter.hpp"

namespace leaper {

/// The exact search for a Hamiltonian cycle, by clause learning. It can be run for a while and
/// resumed.
class CycleFormula {
 public:
  /// Both must outlive this, and `choices` must not change.
  CycleFormula(const EdgeChoices& choices, Meter& meter);
  ~CycleFormula();

  /// Spends about `work`. It leaves in `factor` the best one that it last found, if any, which is
  /// a single cycle if the outcome is `found`.
  Outcome run(TwoFactor& factor, std::uint64_t work);

 private:
  class Solver;
  std::unique_ptr<Solver> solver_;
};

}  // namespace leaper
