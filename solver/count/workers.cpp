#include "count/workers.hpp"

#include <algorithm>
#include <future>
#include <system_error>
#include <vector>

namespace leaper {

bool Worker::share(std::size_t parts, Meter& meter, const std::function<void(Worker&)>& work) {
  SharedJob job{parts};
  const auto run = [&](Meter* own_meter) {
    Worker worker(job, own_meter);
    try {
      work(worker);
    } catch (...) {
      job.stopped = true;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  const std::size_t threads = std::min<std::size_t>(meter.limits().threads, parts / 2);
  try {
    while (others.size() + 1 < threads)
      others.push_back(std::async(std::launch::async, run, nullptr));
  } catch (const std::system_error&) {
    // The system has no more threads to give; those we have will do the work.
  }
  run(&meter);
  for (std::future<void>& other : others) other.get();
  return meter.spend() && !job.stopped;
}

}  // namespace leaper
