#pragma once

#include <cstdint>
#include <memory>

#include "leaper/outcome.hpp"

#include "support/meter.hpp"
#include "tour/choices.hpp"
#include "tour/cover.hpp"

namespace leaper {

/// The exact search for a loop, by clause learning. It can be run for a while and resumed.
class LoopFormula {
 public:
  /// Both must outlive this, and `choices` must not change.
  LoopFormula(const Choices& choices, Meter& meter);
  ~LoopFormula();

  /// Spends about `work`. It leaves in `cover` the best cover that it last found, if any, which is
  /// a loop if the outcome is `found`.
  Outcome run(Cover& cover, std::uint64_t work);

 private:
  class Solver;
  std::unique_ptr<Solver> solver_;
};

}  // namespace leaper
