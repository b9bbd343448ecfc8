#include "api/verdicts.hpp"

#include <fmt/format.h>

namespace leaper::api {
namespace {

// Ample for any published puzzle, and a few hundredths of a second at most.
constexpr std::uint64_t work_for_a_guess = 300'000;

}  // namespace

std::vector<std::pair<Kind, Puzzle>> unique_as_other_kinds(const Puzzle& puzzle, Limits limits) {
  std::vector<std::pair<Kind, Puzzle>> found;
  limits.work = work_for_a_guess;
  limits.on_statistic = nullptr;
  for (const Kind kind :
       {Kind::hidoku, Kind::numbrix, Kind::knight, Kind::ali_baba, Kind::zip, Kind::rikudo}) {
    Puzzle other = puzzle;
    apply_kind(kind, other);
    try {
      if (other != puzzle && check(other, limits).verdict == Verdict::unique)
        found.emplace_back(kind, std::move(other));
    } catch (const Error&) {
      // The grid cannot be read as this kind.
    }
  }
  return found;
}

std::vector<std::string> other_kind_notes(const Task& task) {
  std::vector<std::string> notes;
  if (!task.wants_notes || task.piece_named || task.puzzle.piece != Piece("king")) return notes;
  for (const auto& [kind, other] : unique_as_other_kinds(task.puzzle, task.limits))
    notes.push_back(fmt::format("as {0} it has one solution: try --kind {0}", to_string(kind)));
  return notes;
}

SolveMethod method_from(const Request& request) {
  return static_cast<SolveMethod>(
      request.choice("method", {"auto", "backtrack", "sat"}).value_or(0));
}

}  // namespace leaper::api
