#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <string_view>

namespace leaper {

/// How far a long search has come.
struct Progress {
  /// What `done` counts, as a plural noun: "conflicts", "cells", "puzzles".
  std::string_view unit;
  std::uint64_t done = 0;
  /// 0 when the total is not known.
  std::uint64_t total = 0;
};

/// What a search may spend. One that runs out answers "unknown"; it never guesses.
struct Limits {
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  /// No limit but a deadline that many seconds from now. Unless that is above 0, it has passed.
  static Limits seconds(double seconds);

  std::optional<Clock::time_point> deadline;
  /// Steps of search. Unlike a deadline, on one thread this ends at the same point on any machine.
  std::uint64_t work = unlimited;
  /// Bytes, for the searches whose tables can outgrow a machine.
  std::uint64_t memory = unlimited;
  std::stop_token stop;
  /// The most to use. They may change which solutions come first, but never a verdict or a count.
  int threads = 1;
  /// Called a few times a second, possibly from another thread, but never from two at once.
  std::function<void(const Progress&)> on_progress;
  /// Called as each search ends, to add to a named counter: "conflicts", "cells_visited". The names
  /// may change between releases. With several threads, calls may overlap.
  std::function<void(std::string_view name, std::uint64_t amount)> on_statistic;
};

/// One of `count` disjoint parts of a job, for spreading it over machines. `index` counts from 0.
/// A function that is given one outside its count throws Error.
struct Shard {
  int index = 0;
  int count = 1;
};

}  // namespace leaper
