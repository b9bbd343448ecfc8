#pragma once

#include <functional>

namespace leaper {

/// Hands over a finished job's result. Returns false to start no more jobs.
using Delivery = std::function<bool()>;
/// The part of a job that runs beside other jobs.
using Job = std::function<Delivery()>;

/// Runs the jobs that `next_job` gives, until it gives an empty one, on up to `threads` threads.
/// `next_job` is called by one thread at a time. Deliveries are too, in the jobs' order and as
/// soon as that order allows; only a bounded number wait. The first exception is rethrown.
void run_in_order(int threads, const std::function<Job()>& next_job);

}  // namespace leaper
