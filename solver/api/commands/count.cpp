#include "leaper/count.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/memory_limit.hpp"
#include "api/shards.hpp"
#include "api/travel.hpp"
#include "count/tally.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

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

/// The sum of a field of the shards' results, if they all have it.
std::optional<std::string> sum_of(const std::vector<const Json*>& results, const char* field) {
  Natural sum;
  for (const Json* result : results) {
    if (!result->contains(field)) return std::nullopt;
    const std::string digits = result->at(field);
    // Boost reads a leading zero as octal.
    if (!is_digits(digits) || (digits.size() > 1 && digits.front() == '0')) {
      throw Error(fmt::format("{} is not a count", in_quotes(digits)));
    }
    sum += Natural(digits);
  }
  return sum.str();
}

Answer merged_count(const std::vector<const Json*>& results) {
  return count_answer({.count = sum_of(results, "count"),
                       .cycles = sum_of(results, "cycles"),
                       .reason = results.front()->value("reason", "")});
}

void word_count(Answer& answer, const Task& task, const std::string& scope) {
  answer.summary = "unknown: stopped before the end";
  if (!answer.has("count")) return;
  const auto tally = [&](const char* field, std::string_view unit) {
    const std::string count = answer.text(field);
    return fmt::format("{} {}{}{}", count, unit, count == "1" ? "" : "s", scope);
  };
  const auto end = [&](const std::optional<Cell>& cell) {
    return cell ? cell_name(*cell, task) : "any cell";
  };
  const Puzzle& puzzle = task.puzzle;
  const std::string_view noun = puzzle.clues.empty() ? "tour" : "solution";
  answer.summary = tally("count", noun);
  if (answer.has("cycles")) {
    answer.details.push_back(tally("cycles", "cycle") + ", ignoring start and direction");
  }
  if (!answer.has("reason") && (puzzle.clues.empty() || puzzle.from || puzzle.to)) {
    answer.details.push_back(
        fmt::format("A {} is directed, from {} to {}.", noun, end(puzzle.from), end(puzzle.to)));
  }
}

void answer_count(const Request& request, Batch& batch) {
  const auto method = request.choice("method", {"auto", "frontier", "subsets", "enumerate"});
  const CountOptions options{static_cast<CountMethod>(method.value_or(0)), request.shard()};
  const Limits shared = batch.limits();
  const std::uint64_t memory = std::min(table_memory(request), shared.memory);
  const bool blank = !request.has("puzzle") && request.has("size");
  const Sharding sharding(request, batch, fmt::format("count {}", method.value_or(0)));
  const Ends ends(request);
  batch.answer_each({blank ? Purpose::tour : Purpose::numbered}, [&](Task& task) {
    ends.apply(task);
    task.limits.memory = task.alone ? memory : memory / std::max(shared.threads, 1);
    const auto count = [&] {
      return count_answer(count_solutions(task.puzzle, options, task.limits));
    };
    Answer answer = sharding.answer(task, count, merged_count);
    word_count(answer, task, sharding.scope());
    return answer;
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
                  shard_option,
                  merge_option},
      .handler = answer_count,
  };
}

}  // namespace leaper::api
