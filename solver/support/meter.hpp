#pragma once

#include <cstdint>

#include "leaper/limits.hpp"

namespace leaper {

/// Counts one thread's work against its limits. A unit is roughly a tenth of a microsecond to a
/// microsecond of search; the clock is read once in many units.
class Meter {
 public:
  /// `limits` must outlive the meter.
  explicit Meter(const Limits& limits) : limits_(limits) {}
  explicit Meter(Limits&&) = delete;

  /// False once any limit is reached, and ever after.
  bool spend(std::uint64_t work = 1) {
    spent_ += work;
    return spent_ < next_look_ || look();
  }

  /// What the next progress report will say.
  void set_progress(const Progress& progress) { progress_ = progress; }

  bool exhausted() const { return exhausted_; }
  std::uint64_t spent() const { return spent_; }
  const Limits& limits() const { return limits_; }

 private:
  bool look();

  const Limits& limits_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_look_ = 0;
  bool exhausted_ = false;
  Progress progress_;
  Limits::Clock::time_point next_report_;
};

}  // namespace leaper
