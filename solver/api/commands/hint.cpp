#include <nlohmann/json.hpp>

#include "leaper/grade.hpp"

#include "api/command.hpp"
#include "api/givens.hpp"
#include "api/steps.hpp"

namespace leaper::api {
namespace {

Clues read_entries(const Request& request, const Batch& batch, const Puzzle& puzzle) {
  if (!request.has("progress")) return {};
  const ReadOptions flags = request.read_options(Purpose::numbered);
  const ReadOptions options{.size = puzzle.board.size(),
                            .block_arrows = flags.block_arrows,
                            .in_progress = true,
                            .blanks = flags.blanks,
                            .holes = flags.holes};
  return batch.read_puzzle("progress", options).clues;
}

void answer_hint(const Request& request, Batch& batch) {
  batch.answer_each({}, [&](Task& task) {
    const Clues entries = read_entries(request, batch, task.puzzle);
    const Hint result = hint(task.puzzle, entries, task.limits);
    if (result.verdict != Verdict::unique) return not_unique_answer(result.verdict, task);
    Answer answer{.status = !result.mistakes.empty() ? "mistake"
                            : result.steps.empty()   ? "solved"
                                                     : "hint"};
    answer["mistakes"] = result.mistakes;
    answer["steps"] = result.steps;
    if (!result.steps.empty()) {
      if (const auto& next = result.steps.back().placement) answer.fields.json().update(*next);
    }
    answer["entries"] = Givens{entries};
    return answer;
  });
}

}  // namespace

Command hint_command() {
  return {
      .name = "hint",
      .summary = "point out a wrong entry, or give the next number and the reason",
      .options = {{"progress", "FILE", "the grid as you have filled it so far"}},
      .handler = answer_hint,
  };
}

}  // namespace leaper::api
