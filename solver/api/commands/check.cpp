#include <array>

#include <nlohmann/json.hpp>

#include "leaper/explain.hpp"
#include "leaper/solve.hpp"

#include "api/command.hpp"
#include "api/json_fields.hpp"
#include "api/loops.hpp"
#include "api/proofs.hpp"
#include "api/sentences.hpp"
#include "api/verdicts.hpp"
#include "rules/clue_faults.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

void add_explanation(const Explanation& why, const Puzzle& puzzle, Answer& answer) {
  answer.details = explanation_sentences(why, puzzle);
  answer["explained"] = why.complete;
  if (why.verdict == Verdict::none) {
    answer["suspects"] = why.suspects;
    answer["other_suspects"] = why.other_suspects;
    answer["suspect_pair"] = why.suspect_pair;
    answer["mend"] = why.mend;
    answer["mends"] = why.mends;
    answer["conflict"] = why.conflict;
    answer["conflict_is_minimal"] = why.conflict_is_minimal;
  }
  if (why.verdict == Verdict::unique) {
    answer["redundant"] = why.redundant;
    answer["idle_arrows"] = why.idle_arrows;
  }
  if (why.verdict != Verdict::multiple) return;
  answer["solution_count"] = why.solution_count;
  answer["count_is_exact"] = why.complete && why.solution_count < solution_count_cap;
  answer["in_doubt"] = why.in_doubt;
  answer["suggested"] = why.suggested;
}

/// A closed board with no number has a solution for each start, but may have only one loop.
void add_loop(Answer& answer, const Task& task, SolveMethod method) {
  const std::vector<Path>& found = answer.solutions.value();
  if (!task.puzzle.closed || !task.puzzle.clues.empty() || found.empty()) return;
  const Verdict loop = answer.status == "unique"
                           ? Verdict::unique
                           : loop_verdict(task.puzzle, found, task.limits, method);
  answer["loop"] = to_string(loop);
  answer.details.emplace_back(
      loop == Verdict::unique ? "The loop itself is unique, ignoring start and direction."
      : loop == Verdict::multiple
          ? "There is more than one loop, even ignoring start and direction."
          : "Stopped before it was known whether the loop itself is unique.");
}

ExplanationParts parts_from(const Request& request) {
  constexpr std::array<std::string_view, 2> names{"suggested", "conflict"};
  ExplanationParts parts;
  for (const std::string& word : request.texts("omit")) {
    (choose_word("--omit", word, names) == 0 ? parts.suggested : parts.conflict_beside_mend) =
        false;
  }
  return parts;
}

void answer_check(const Request& request, Batch& batch) {
  const SolveMethod method = method_from(request);
  const bool explains = request.has("explain");
  const ExplanationParts parts = explains ? parts_from(request) : ExplanationParts();
  const bool proves = request.has("proof");
  batch.answer_each({.takes_slips = explains && !proves}, [&](Task& task) {
    const std::optional<Error> slip = explains ? mistyped_clue(task.puzzle) : std::nullopt;
    CheckResult result = slip ? CheckResult{.verdict = Verdict::none, .reason = slip->what()}
                              : check(task.puzzle, task.limits, method);
    Answer answer{.status = std::string(to_string(result.verdict)),
                  .solutions = std::move(result.solutions)};
    if (result.verdict != Verdict::unique) add_other_kinds(answer, task, explains);
    if (!result.reason.empty()) answer["reason"] = result.reason;
    if (explains && result.verdict != Verdict::unknown) {
      add_explanation(explain_parts(task.puzzle, parts, task.limits), task.puzzle, answer);
    }
    if (answer.status == "unknown" && !answer.solutions.value().empty()) {
      answer.details.emplace_back("It has this solution, and perhaps others.");
    }
    add_loop(answer, task, method);
    if (result.verdict == Verdict::unique && !task.puzzle.labels.empty()) {
      answer.details.insert(answer.details.begin(),
                            reading_sentence(task.puzzle, answer.solutions.value().front()));
    }
    if (proves) add_proof(answer, task, batch);
    return answer;
  });
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .summary = "prove that a puzzle has one solution, none, or more than one",
      .options = {{"explain", "", "say why it is not unique, or which clues it could spare"},
                  {"omit", "suggested|conflict",
                   "skip the clues to add, or the conflict beside a mend", "--explain"},
                  proof_option,
                  method_option},
      .handler = answer_check,
  };
}

}  // namespace leaper::api
