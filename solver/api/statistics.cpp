#include "api/statistics.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace leaper::api {

Statistics::Statistics(const Request& request, Limits& limits) : wanted_(request.has("stats")) {
  if (!wanted_) return;
  limits.on_statistic = [this](std::string_view name, std::uint64_t amount) {
    const std::lock_guard lock(mutex_);
    sums_[std::string(name)] += amount;
  };
}

void Statistics::move_to(Answer& answer) {
  if (!wanted_) return;
  const std::lock_guard lock(mutex_);
  answer["stats"] = std::exchange(sums_, {});
}

std::vector<std::string> statistics_lines(const Answer& answer) {
  if (!answer.has("stats")) return {};
  if (answer["stats"].empty()) return {"no search was needed, so there is nothing to count"};
  std::vector<std::string> lines;
  for (const auto& counter : answer["stats"].items())
    lines.push_back(counter.key() + ' ' + json_line(counter.value()));
  return lines;
}

}  // namespace leaper::api
