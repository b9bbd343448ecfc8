#include "leaper/count.hpp"

#include <new>

#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/core.h>

#include "leaper/error.hpp"

#include "count/methods.hpp"
#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "support/shard.hpp"

namespace leaper {
namespace {

using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

std::optional<Number> number_of(const Counted& counted) {
  if (!counted.tally) return std::nullopt;
  Number number;
  import_bits(number, counted.tally->rbegin(), counted.tally->rend());
  return number * counted.solutions_each;
}

/// Renumbering a closed tour changes no count, and a clue of 1 suits more methods than any other.
Puzzle with_lone_clue_first(Puzzle puzzle) {
  if (puzzle.closed && puzzle.clues.size() == 1 && !puzzle.from && !puzzle.to) {
    puzzle.clues.begin()->second = 1;
  }
  return puzzle;
}

/// A closed tour with nothing to fix its start is one of as many as there are cells, so only those
/// that start on node 0 are counted. A cycle is one of them or, if it can be reversed, two.
CountResult count_cycles(TourProblem itinerary, const CountOptions& options, Meter& meter) {
  itinerary.first = 0;
  itinerary.problem.clues[0] = 0;
  const int size = itinerary.size();
  const auto count = [&](Which which) {
    return number_of(count_itinerary(itinerary, which, options, meter));
  };
  if (size > 2 && itinerary.moves().two_way()) {
    const std::optional<Number> cycles = count(Which::reversible_once);
    if (!cycles) return {};
    return {(*cycles * 2 * size).str(), cycles->str()};
  }
  const std::optional<Number> directed = count(Which::all);
  if (!directed) return {};
  if (size > 2 && options.shard.count > 1) return {(*directed * size).str()};
  const std::optional<Number> reversible = size > 2 ? count(Which::reversible_once) : Number(0);
  if (!reversible) return {};
  return {(*directed * size).str(), (*directed - *reversible).str()};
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

  TourProblem itinerary(with_lone_clue_first(puzzle), numbered_piece(puzzle));
  const bool starts_anywhere = puzzle.closed && puzzle.clues.empty() && !puzzle.from && !puzzle.to;
  if (auto reason = refute_by_shape(itinerary.problem)) {
    return {.count = "0",
            .cycles = starts_anywhere ? std::optional("0") : std::nullopt,
            .reason = std::move(*reason)};
  }
  Meter meter(limits);
  try {
    if (starts_anywhere) return count_cycles(std::move(itinerary), options, meter);
    const auto count = number_of(count_itinerary(itinerary, Which::all, options, meter));
    return count ? CountResult{count->str()} : CountResult();
  } catch (const std::bad_alloc&) {
    return {.out_of_memory = true};
  }
}

}  // namespace leaper
