#pragma once

#include <array>
#include <cstdint>

#include "search/domains.hpp"
#include "support/meter.hpp"

namespace leaper::search {

struct Statistics {
  /// Sends the counters to Limits::on_statistic, and starts them again.
  void flush(const Meter& meter);

  std::uint64_t decisions = 0;
  std::uint64_t conflicts = 0;
  std::uint64_t restarts = 0;
  std::uint64_t splits = 0;
  /// The values that each rule removed.
  std::array<std::uint64_t, rule_count> removals{};
};

}  // namespace leaper::search
