// A full tour is the longest path, and the schedule finds or refutes one far sooner than a search
// for long paths does. So the two take turns. Where one cell must be left out, as on a closed tour
// of an odd board, the schedule is also asked for a tour without a random cell.

#include <algorithm>
#include <stdexcept>

#include "leaper/tour.hpp"
#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"
#include "rules/ends.hpp"
#include "solve/constructions.hpp"
#include "tour/longest_path.hpp"

namespace leaper {
namespace {

constexpr std::uint64_t first_work_per_cell = 200;

PathResult tour_within(const Puzzle& puzzle, std::uint64_t work, Meter& meter) {
  Limits brief = meter.limits();
  brief.work = work;
  PathResult tour = find_tour(puzzle, brief);
  meter.spend(tour.outcome == Outcome::unknown ? work : puzzle.board.open_count());
  return tour;
}

// A thief stands for the cell that is left out, so it must change no other move.
PathResult tour_but_for_one(const Puzzle& puzzle, std::uint64_t work, Random& random,
                            Meter& meter) {
  constexpr int cells_to_try = 8;
  PathResult tour{Outcome::none};
  if (!puzzle.board.arrows.empty() || !puzzle.board.directions.empty() ||
      !std::ranges::all_of(travelling_piece(puzzle).leaps(), &Leap::is_plain)) {
    return tour;
  }
  for (int left = cells_to_try; left > 0 && tour.outcome == Outcome::none; --left) {
    Puzzle rest = puzzle;
    rest.labels.clear();
    rest.board.set_thief(random.pick(puzzle.board.open_cells()));
    tour = tour_within(rest, work, meter);
  }
  return tour;
}

void verify_partial_tour(Puzzle puzzle, const Path& path) {
  const std::set<Cell> visited(path.begin(), path.end());
  Path walk = path;
  if (puzzle.closed) {
    walk.push_back(path.front());
    if (puzzle.to == path.back()) puzzle.to.reset();
  }
  if (visited.size() < path.size() || route_fault(puzzle, walk)) {
    throw std::logic_error("internal error: the search gave a false path");
  }
}

LongestResult search_longest(const Puzzle& puzzle, Meter& meter) {
  const Problem problem = compile_any_size(puzzle, travelling_piece(puzzle), &meter);
  require_blank_board(puzzle, problem, "the longest path");
  const int size = problem.size();
  LongestPath longest(problem, meter);
  Random random(0);
  for (std::uint64_t work = first_work_per_cell * size; !longest.is_settled() && meter.spend();
       work += work / 4) {
    PathResult tour;
    if (longest.bound() == size) {
      tour = tour_within(puzzle, work, meter);
      if (tour.outcome == Outcome::none) longest.rule_out(size);
    }
    if (longest.bound() == size - 1) tour = tour_but_for_one(puzzle, work, random, meter);
    Order order;
    for (const Cell cell : tour.path) order.push_back(problem.graph->node(cell));
    longest.offer(order);
    longest.run(work);
  }
  const Outcome settled = longest.best().empty() ? Outcome::none : Outcome::found;
  return {longest.is_settled() ? settled : Outcome::unknown, problem.graph->cells(longest.best()),
          longest.bound()};
}

}  // namespace

LongestResult find_longest(const Puzzle& puzzle, const Limits& limits) {
  validate(puzzle);
  if (auto reason = blocked_end(puzzle)) return {Outcome::none, {}, 0, std::move(*reason)};
  if (puzzle.from && puzzle.from == puzzle.to) {
    if (!puzzle.closed) return {Outcome::found, {*puzzle.from}, 1};
    return {Outcome::none, {}, 0, misplaced_end(puzzle).value_or("there is no move")};
  }
  Meter meter(limits);
  try {
    PathResult built = construct_tour(puzzle, travelling_piece(puzzle), {}, meter);
    const std::int64_t cells = puzzle.board.open_count();
    LongestResult result = built.outcome == Outcome::found
                               ? LongestResult{Outcome::found, std::move(built.path), cells}
                               : search_longest(puzzle, meter);
    if (std::ssize(result.path) == cells) {
      require_sound(tour_fault(puzzle, result.path));
    } else if (!result.path.empty()) {
      verify_partial_tour(puzzle, result.path);
    }
    if (result.outcome == Outcome::none) {
      result.reason = puzzle.closed ? "no moves make such a cycle" : "no moves join the ends";
    }
    return result;
  } catch (const Stopped&) {
    return {.bound = puzzle.board.open_count()};
  }
}

}  // namespace leaper
