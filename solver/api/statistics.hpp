#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "leaper/limits.hpp"

#include "api/answer.hpp"
#include "api/request.hpp"

namespace leaper::api {

/// For --stats: the sums of what the searches report. Without that option it does nothing.
class Statistics {
 public:
  /// Listens to the searches that are given `limits`, and must outlive them.
  Statistics(const Request& request, Limits& limits);

  /// Sets the answer's "stats" to the sums since the last call.
  void move_to(Answer& answer);

 private:
  bool wanted_;
  std::mutex mutex_;
  std::map<std::string, std::uint64_t> sums_;
};

/// The answer's "stats" as lines of text, for where there is no JSON to hold them.
std::vector<std::string> statistics_lines(const Answer& answer);

}  // namespace leaper::api
