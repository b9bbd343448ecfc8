#pragma once

#include <algorithm>
#include <cstdint>

#include "support/meter.hpp"

namespace leaper::designing {

/// With more threads, which solutions come first would vary, and so would what is made of them.
inline Limits on_one_thread(Limits limits) {
  limits.threads = 1;
  return limits;
}

/// A meter for one question that is worth only so much work. It charges its parent when it ends.
class SubBudget {
 public:
  SubBudget(Meter& parent, std::uint64_t work)
      : parent_(parent),
        limits_{.deadline = parent.limits().deadline, .work = work, .stop = parent.limits().stop},
        meter_(limits_) {}
  SubBudget(const SubBudget&) = delete;
  SubBudget& operator=(const SubBudget&) = delete;
  // One that a deadline ended is charged in full, so that the parent reads the clock too.
  ~SubBudget() {
    parent_.spend(1 + std::max(meter_.spent(), meter_.exhausted() ? limits_.work : 0));
  }

  Meter& meter() { return meter_; }

 private:
  Meter& parent_;
  Limits limits_;
  Meter meter_;
};

}  // namespace leaper::designing
