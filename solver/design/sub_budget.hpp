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

/// A meter for one task that is worth only so much work, and no more than its parent has left.
/// It charges the parent when it ends.
class SubBudget {
 public:
  SubBudget(Meter& parent, std::uint64_t work)
      : parent_(parent),
        limits_{.deadline = parent.limits().deadline,
                .work = parent.exhausted() ? 0 : std::min(work, work_left(parent)),
                .stop = parent.limits().stop,
                .on_statistic = parent.limits().on_statistic},
        meter_(limits_) {}
  SubBudget(const SubBudget&) = delete;
  SubBudget& operator=(const SubBudget&) = delete;
  // One that a deadline ended is charged in full, so that the parent reads the clock too.
  ~SubBudget() {
    parent_.spend(1 + std::max(meter_.spent(), meter_.exhausted() ? limits_.work : 0));
  }

  Meter& meter() { return meter_; }

 private:
  static std::uint64_t work_left(const Meter& meter) {
    return meter.limits().work - std::min(meter.spent(), meter.limits().work);
  }

  Meter& parent_;
  Limits limits_;
  Meter meter_;
};

}  // namespace leaper::designing
