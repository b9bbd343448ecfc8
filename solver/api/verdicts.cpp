#include "api/verdicts.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "rules/rule_words.hpp"

namespace leaper::api {
namespace {

// Ample for any published puzzle, and a few hundredths of a second at most.
constexpr std::uint64_t work_for_a_guess = 300'000;

/// A Zip's waypoints are 1, 2, 3 and so on. Other numbers give one solution only by chance.
bool are_consecutive(const Clues& clues) {
  return std::ranges::all_of(clues,
                             [&](const auto& clue) { return clue.second <= std::ssize(clues); });
}

}  // namespace

void add_other_kinds(Answer& answer, const Task& task, bool always) {
  if (!always && (task.piece_named || task.puzzle.piece != Piece("king"))) return;
  Limits limits = task.limits;
  limits.work = work_for_a_guess;
  limits.on_statistic = nullptr;
  for (const Kind kind :
       {Kind::hidoku, Kind::numbrix, Kind::knight, Kind::ali_baba, Kind::zip, Kind::rikudo}) {
    if (kind == Kind::zip && !are_consecutive(task.puzzle.clues)) continue;
    Puzzle other = task.puzzle;
    apply_kind(kind, other);
    try {
      if (other == task.puzzle || check(other, limits).verdict != Verdict::unique) continue;
    } catch (const Error&) {
      continue;  // The grid cannot be read as this kind.
    }
    other.grade.clear();
    other.score.reset();
    other.solution.clear();
    answer["other_kinds"].push_back({{"kind", to_string(kind)},
                                     {"name", printed_name(other)},
                                     {"puzzle", Json::parse(write_puzzle(other, Format::json))}});
    answer.notes.push_back(
        fmt::format("as {0} it has one solution: try --kind {0}", to_string(kind)));
  }
}

Answer not_unique_answer(Verdict verdict, const Task& task) {
  Answer answer{.status = std::string(to_string(verdict))};
  if (verdict == Verdict::unknown) return answer;
  if (verdict == Verdict::none) {
    const Problem problem = compile(task.puzzle, numbered_piece(task.puzzle));
    if (const Refutation why = refute_by_shape(problem)) answer["reason"] = *why;
  }
  add_other_kinds(answer, task);
  answer.notes.emplace_back("only a unique puzzle can be reasoned out; check --explain says more");
  return answer;
}

SolveMethod method_from(const Request& request) {
  return static_cast<SolveMethod>(
      request.choice("method", {"auto", "backtrack", "sat", "bitsliced"}).value_or(0));
}

}  // namespace leaper::api
