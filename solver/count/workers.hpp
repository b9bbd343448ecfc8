#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>

#include "support/meter.hpp"

namespace leaper {

/// One of the threads that share some numbered parts of a job.
class Worker {
 public:
  /// Runs `work` on up to the meter's threads. Returns false if the meter ran out. An exception
  /// stops all the workers, and is rethrown.
  static bool share(std::size_t parts, Meter& meter, const std::function<void(Worker&)>& work);

  /// A part that no other worker has taken.
  std::optional<std::size_t> next_part() {
    const std::size_t part = job_.next_part++;
    return part < job_.parts && !job_.stopped ? std::optional(part) : std::nullopt;
  }

  /// False once the job is stopped.
  bool spend(std::uint64_t work = 1) {
    if (meter_ != nullptr && !meter_->spend(work)) job_.stopped = true;
    return !job_.stopped.load(std::memory_order_relaxed);
  }

 private:
  struct SharedJob {
    std::size_t parts = 0;
    std::atomic<std::size_t> next_part = 0;
    std::atomic<bool> stopped = false;
  };

  Worker(SharedJob& job, Meter* meter) : job_(job), meter_(meter) {}

  SharedJob& job_;
  /// Only the calling thread has one.
  Meter* meter_;
};

}  // namespace leaper
