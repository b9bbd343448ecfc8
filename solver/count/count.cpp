#include "leaper/count.hpp"

#include <algorithm>
#include <new>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "count/methods.hpp"
#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "support/shard.hpp"

namespace leaper {
namespace {

// Listing this many tours takes a second or so.
constexpr int most_tours_to_find_cycles = 200'000;

/// Renumbering a closed tour changes no count, and a clue of 1 suits more methods than any other.
void put_lone_clue_first(TourProblem& tour) {
  std::vector<int>& clues = tour.problem.clues;
  if (std::ranges::count(clues, Problem::blank) != tour.size() - 1) return;
  tour.first = static_cast<int>(std::ranges::max_element(clues) - clues.begin());
  clues[tour.first] = 0;
  tour.problem.from = tour.problem.to = std::nullopt;  // The clue stands for either.
  tour.last = tour.problem.last();
}

/// A closed tour with nothing to fix its start is one of as many as there are cells, so only those
/// that start on node 0 are counted. A cycle is one of them or, if it can be reversed, two.
CountResult count_cycles(TourProblem tour, const CountOptions& options, Meter& meter) {
  tour.first = 0;
  tour.problem.clues[0] = 0;
  const int size = tour.size();
  const auto count = [&](Which which) { return count_by_method(tour, which, options, meter); };
  if (size > 2 && tour.moves().two_way()) {
    const Tally cycles = count(Which::reversible_once);
    if (!cycles) return {};
    return {(*cycles * 2 * size).str(), cycles->str()};
  }
  const Tally directed = count(Which::all);
  if (!directed) return {};
  if (size > 2 && options.shard.count > 1) return {(*directed * size).str()};
  const Tally reversible = size > 2 ? count(Which::reversible_once) : Natural(0);
  if (!reversible) return {};
  return {(*directed * size).str(), (*directed - *reversible).str()};
}

/// Under a trail or allowed numbers, each cycle has its own number of solutions. So the cycles are
/// known only if the solutions can be listed.
CountResult count_fixed_cycles(const TourProblem& tour, const CountOptions& options, Meter& meter) {
  const Tally count = count_by_method(tour, Which::all, options, meter);
  if (!count) return {};
  if (options.shard.count > 1 || *count > most_tours_to_find_cycles) return {count->str()};
  const Tally cycles =
      *count == 0 ? count
                  : count_by_method(tour, Which::cycle_once, {CountMethod::enumerate}, meter);
  return cycles ? CountResult{count->str(), cycles->str()} : CountResult{count->str()};
}

}  // namespace

CountResult count_solutions(const Puzzle& puzzle, const CountOptions& options,
                            const Limits& limits) {
  validate(puzzle);
  validate(options.shard);
  if (puzzle.board.open_count() > max_numbered_cells) {
    throw Error(fmt::format("{} open cells are past the limit of {} for a count",
                            puzzle.board.open_count(), max_numbered_cells));
  }
  if (auto reason = misplaced_end(puzzle)) return {.count = "0", .reason = std::move(*reason)};

  TourProblem tour(puzzle, numbered_piece(puzzle));
  const bool can_renumber = tour.problem.can_renumber();
  const bool starts_anywhere = puzzle.closed && puzzle.clues.empty() && !puzzle.from && !puzzle.to;
  if (auto reason = refute_by_shape(tour.problem)) {
    return {.count = "0",
            .cycles = starts_anywhere ? std::optional("0") : std::nullopt,
            .reason = std::move(*reason)};
  }
  Meter meter(limits);
  try {
    if (starts_anywhere && can_renumber) return count_cycles(std::move(tour), options, meter);
    if (starts_anywhere) return count_fixed_cycles(tour, options, meter);
    if (puzzle.closed && can_renumber) put_lone_clue_first(tour);
    const auto count = count_by_method(tour, Which::all, options, meter);
    return count ? CountResult{count->str()} : CountResult();
  } catch (const std::bad_alloc&) {
    return {.out_of_memory = true};
  }
}

}  // namespace leaper
