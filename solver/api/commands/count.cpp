#include "leaper/count.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/memory_limit.hpp"
#include "api/travel.hpp"

namespace leaper::api {
namespace {

Answer count_answer(const CountResult& result) {
  Answer answer{.status = result.count ? "counted" : "unknown"};
  if (result.count) answer["count"] = *result.count;
  if (result.cycles) answer["cycles"] = *result.cycles;
  if (!result.reason.empty()) answer["reason"] = result.reason;
  if (result.out_of_memory) answer["reason"] = "out of memory";
  return answer;
}

void answer_count(const Request& request, Batch& batch) {
  const auto method = request.choice("method", {"auto", "frontier", "subsets", "enumerate"});
  const CountOptions options{static_cast<CountMethod>(method.value_or(0)), request.shard()};
  const Limits shared = batch.limits();
  const std::uint64_t memory = std::min(table_memory(request), shared.memory);
  const bool blank = !request.has("puzzle") && request.has("size");
  batch.answer_each({blank ? Purpose::tour : Purpose::numbered}, [&](Task& task) {
    apply_ends(request, task);
    task.limits.memory = task.alone ? memory : memory / std::max(shared.threads, 1);
    return count_answer(count_solutions(task.puzzle, options, task.limits));
  });
}

}  // namespace

Command count_command() {
  return {
      .name = "count",
      .summary = "count a puzzle's solutions or a board's tours exactly",
      .options = {from_option,
                  to_option,
                  memory_option,
                  {"method", "auto|frontier|subsets|enumerate", "auto takes whichever suits"},
                  shard_option},
      .handler = answer_count,
  };
}

}  // namespace leaper::api
