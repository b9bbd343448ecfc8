#pragma once

#include <cstdint>
#include <exception>

#include "leaper/limits.hpp"

namespace leaper {

/// A limit was reached in a constructor, which has no "unknown" to return.
class Stopped : public std::exception {};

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

  /// Throws Stopped if any limit is reached. It reads the clock each time, and spends nothing.
  void throw_if_exhausted() {
    if (!look()) throw Stopped();
  }

  /// Ends the search as a limit would, for one that it keeps itself, such as memory.
  void exhaust() {
    exhausted_ = true;
    next_look_ = 0;
  }

  /// What the next progress report will say.
  void set_progress(const Progress& progress) { progress_ = progress; }

  /// Adds to one of the caller's statistics, if it keeps any.
  void report(std::string_view name, std::uint64_t amount) const {
    if (limits_.on_statistic) limits_.on_statistic(name, amount);
  }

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
