#include "support/in_order.hpp"

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace leaper {
namespace {

// Enough that one slow job rarely idles the other threads, and few enough to bound memory.
constexpr std::uint64_t waiting_per_thread = 256;

class Pipeline {
 public:
  Pipeline(int threads, const std::function<Job()>& next_job)
      : next_job_(next_job), window_(waiting_per_thread * threads) {}

  void work() {
    try {
      while (run_one_job()) {
      }
    } catch (...) {
      const std::lock_guard lock(output_);
      if (!failure_) failure_ = std::current_exception();
      stopped_ = true;
      room_.notify_all();
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  bool run_one_job() {
    std::unique_lock input(input_);
    if (drained_ || !wait_for_room()) return false;
    const Job job = next_job_();
    drained_ = !job;
    if (drained_) return false;
    const std::uint64_t place = started_++;
    input.unlock();
    deliver(place, job());
    return true;
  }

  bool wait_for_room() {
    std::unique_lock lock(output_);
    room_.wait(lock, [&] { return stopped_ || started_ - delivered_ < window_; });
    return !stopped_;
  }

  void deliver(std::uint64_t place, Delivery delivery) {
    const std::lock_guard lock(output_);
    waiting_.emplace(place, std::move(delivery));
    while (!stopped_ && waiting_.contains(delivered_)) {
      stopped_ = true;  // Stays so if the delivery throws.
      stopped_ = !waiting_.extract(delivered_++).mapped()();
    }
    room_.notify_all();
  }

  const std::function<Job()>& next_job_;
  const std::uint64_t window_;

  std::mutex input_;
  std::uint64_t started_ = 0;
  bool drained_ = false;

  std::mutex output_;
  std::condition_variable room_;
  std::map<std::uint64_t, Delivery> waiting_;
  std::uint64_t delivered_ = 0;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(int threads, const std::function<Job()>& next_job) {
  Pipeline pipeline(std::max(threads, 1), next_job);
  {
    std::vector<std::jthread> helpers;
    try {
      for (int i = 1; i < threads; ++i) helpers.emplace_back([&] { pipeline.work(); });
    } catch (const std::system_error&) {
      // The system has no more threads to give; those we have will do the work.
    }
    pipeline.work();
  }
  pipeline.rethrow_failure();
}

}  // namespace leaper
