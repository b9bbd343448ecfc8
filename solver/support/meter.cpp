#include "support/meter.hpp"

#include <algorithm>

namespace leaper {
namespace {

constexpr std::uint64_t work_between_looks = 4096;
constexpr std::chrono::milliseconds time_between_reports{200};
// Longer than anyone waits, and far from overflowing the clock.
constexpr double longest_timeout = 1e9;

}  // namespace

Limits Limits::seconds(double seconds) {
  const std::chrono::duration<double> wait(seconds > 0 ? std::min(seconds, longest_timeout) : 0);
  return {.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait)};
}

bool Meter::look() {
  const auto now = Limits::Clock::now();
  exhausted_ = exhausted_ || spent_ > limits_.work || limits_.stop.stop_requested() ||
               (limits_.deadline && now >= *limits_.deadline);
  if (exhausted_) {
    next_look_ = 0;
    return false;
  }
  next_look_ = spent_ + 1 + std::min(work_between_looks, limits_.work - spent_);
  if (limits_.on_progress && now >= next_report_) {
    next_report_ = now + time_between_reports;
    limits_.on_progress(progress_.unit.empty() ? Progress{"steps", spent_} : progress_);
  }
  return true;
}

}  // namespace leaper
