#include "cli/verdicts.hpp"

#include <array>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "cli/grid_text.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

// Ample for any published puzzle, and a few hundredths of a second at most.
constexpr std::uint64_t work_for_a_guess = 300'000;

}  // namespace

std::string verdict_text(Verdict verdict, const Puzzle& puzzle) {
  // In the order of Verdict.
  constexpr std::array words{"unique", "more than one solution", "no solution",
                             "unknown: stopped before a proof"};
  return fmt::format("{} ({})\n",
                     styled(verdict == Verdict::unique ? Style::good : Style::bad,
                            words.at(static_cast<std::size_t>(verdict))),
                     rules_text(puzzle));
}

std::vector<std::string> other_kind_notes(const Task& task) {
  std::vector<std::string> notes;
  if (task.piece_named || task.puzzle.piece != Piece("king")) return notes;
  Limits brief = task.limits;
  brief.work = work_for_a_guess;
  for (const Kind kind : {Kind::numbrix, Kind::knight, Kind::ali_baba, Kind::zip, Kind::rikudo}) {
    Puzzle other = task.puzzle;
    apply_kind(kind, other);
    try {
      if (check(other, brief).verdict != Verdict::unique) continue;
      notes.push_back(fmt::format("as {0} it has one solution: try --kind {0}", to_string(kind)));
    } catch (const Error&) {
      // The grid cannot be read as this kind.
    }
  }
  return notes;
}

std::vector<std::vector<std::string>> grids_of(const Board& board, const std::vector<Path>& paths) {
  std::vector<std::vector<std::string>> grids;
  grids.reserve(paths.size());
  for (const Path& path : paths) grids.push_back(grid_rows(board, path));
  return grids;
}

SolveMethod method_from(const Arguments& arguments) {
  return static_cast<SolveMethod>(
      arguments.choice("method", {"auto", "backtrack", "sat"}).value_or(0));
}

}  // namespace leaper::cli
