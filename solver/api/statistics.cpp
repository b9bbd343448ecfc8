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

}  // namespace leaper::api
