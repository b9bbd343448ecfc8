#include "leaper/route.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/endless_board.hpp"
#include "api/travel.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

struct RouteOptions {
  explicit RouteOptions(const Request& request)
      : method(static_cast<RouteMethod>(
            request.choice("method", {"auto", "bfs", "deepening"}).value_or(0))),
        thieves(request.integer("random-thieves", 0, max_board_cells).value_or(0)),
        seed(request.seed().value_or(1)),
        count(request.has("count-routes")),
        map(request.has("map")),
        wait(request.has("wait")) {
    if (request.has("seed") && !request.has("random-thieves")) {
      throw Error("--seed places --random-thieves, which was not given");
    }
  }

  RouteMethod method;
  std::int64_t thieves;
  std::uint64_t seed;
  bool count;
  bool map;
  bool wait;
};

/// For a target that cannot be reached. Only among blinking cells can waiting make a difference.
void suggest_waiting(Puzzle puzzle, const Limits& limits, Answer& answer) {
  puzzle.wait = true;
  const PathResult route = shortest_route(puzzle, limits);
  if (route.outcome != Outcome::found) return;
  const std::size_t moves = route.path.size() - 1;
  answer["moves_with_wait"] = moves;
  answer.notes.push_back(fmt::format("a piece that may stand still gets there in {}: try --wait",
                                     counted(moves, "move")));
}

/// Each part of the answer is there if it was asked for and was finished in time.
Answer route_answer(Puzzle& puzzle, const RouteOptions& options, const Limits& limits) {
  if (!puzzle.from) throw Error("a route needs a start: give --from CELL");
  if (!puzzle.to && (options.count || !options.map)) {
    throw Error("a route needs a target: give --to CELL, or --map alone for every cell");
  }
  puzzle.closed = false;
  puzzle.wait = puzzle.wait || options.wait;
  Answer answer{.status = "unknown"};
  if (!scatter_thieves(puzzle, options.thieves, options.seed, limits)) return answer;
  Outcome outcome = Outcome::found;
  if (puzzle.to) {
    PathResult route = shortest_route(puzzle, limits, options.method);
    outcome = route.outcome;
    if (outcome == Outcome::unknown) return answer;
    answer["moves"] = std::ssize(route.path) - 1;
    if (!route.reason.empty()) answer["reason"] = route.reason;
    answer.path = std::move(route.path);
  }
  if (const auto routes = options.count ? count_routes(puzzle, limits) : std::nullopt) {
    answer["routes"] = *routes;
  }
  if (options.map) answer.distances = distance_map(puzzle, limits);
  if (answer.has("routes") == options.count && answer.distances.has_value() == options.map) {
    answer.status = to_string(outcome);
  }
  if (outcome == Outcome::none && !puzzle.wait && !puzzle.board.blinking.empty()) {
    suggest_waiting(puzzle, limits, answer);
  }
  return answer;
}

void answer_route(const Request& request, Batch& batch) {
  if (is_endless(request)) return batch.deliver(route_on_endless_board(request));
  const RouteOptions options(request);
  batch.answer_each({Purpose::route, chessboard}, [&](Task& task) {
    apply_ends(request, task);
    return route_answer(task.puzzle, options, task.limits);
  });
}

}  // namespace

Command route_command() {
  return {
      .name = "route",
      .summary = "find the shortest route between two cells",
      .options = {from_option,
                  to_option,
                  {"count-routes", "", "count the shortest routes too"},
                  {"map", "", "print the distance from the start to every cell"},
                  {"wait", "", "let the piece stand still for a move, among blinking cells"},
                  {"random-thieves", "N", "put N more thieves on the board, sparing the ends"},
                  {"seed", "S", "where they fall (default 1)"},
                  {"method", "auto|bfs|deepening",
                   "auto is the fastest; the others are to compare"}},
      .handler = answer_route,
  };
}

}  // namespace leaper::api
