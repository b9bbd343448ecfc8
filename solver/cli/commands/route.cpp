#include "leaper/route.hpp"

#include <memory>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "cli/batch.hpp"
#include "cli/endless_board.hpp"
#include "cli/grid_text.hpp"
#include "cli/picture_output.hpp"
#include "cli/travel.hpp"
#include "rules/words.hpp"

namespace leaper::cli {
namespace {

struct Request {
  explicit Request(const Arguments& arguments)
      : method(static_cast<RouteMethod>(
            arguments.choice("method", {"auto", "bfs", "deepening"}).value_or(0))),
        thieves(arguments.integer("random-thieves", 0, max_board_cells).value_or(0)),
        seed(arguments.seed().value_or(1)),
        count(arguments.has("count-routes")),
        map(arguments.has("map")) {
    if (arguments.has("seed") && !arguments.has("random-thieves")) {
      throw Error("--seed places --random-thieves, which was not given");
    }
  }

  RouteMethod method;
  std::int64_t thieves;
  std::uint64_t seed;
  bool count;
  bool map;
};

/// Each part is set if it was asked for and was finished in time.
struct Findings {
  Outcome outcome = Outcome::unknown;
  std::optional<PathResult> route;
  std::optional<std::string> routes;
  std::optional<std::vector<int>> distances;
};

Findings find(Puzzle& puzzle, const Request& request, const Limits& limits) {
  if (!puzzle.from) throw Error("a route needs a start: give --from CELL");
  if (!puzzle.to && (request.count || !request.map)) {
    throw Error("a route needs a target: give --to CELL, or --map alone for every cell");
  }
  Findings found;
  if (!scatter_thieves(puzzle, request.thieves, request.seed, limits)) return found;
  if (puzzle.to) {
    PathResult route = shortest_route(puzzle, limits, request.method);
    if (route.outcome == Outcome::unknown) return found;
    found.route = std::move(route);
  }
  if (request.count) found.routes = count_routes(puzzle, limits);
  if (request.map) found.distances = distance_map(puzzle, limits);
  if (found.routes.has_value() == request.count && found.distances.has_value() == request.map) {
    found.outcome = found.route ? found.route->outcome : Outcome::found;
  }
  return found;
}

void add_fields(const Findings& found, const Board& board, Record& record) {
  if (found.route) {
    record.set("moves", std::ssize(found.route->path) - 1).set("path", found.route->path);
    if (!found.route->reason.empty()) record.set("reason", found.route->reason);
  }
  if (found.routes) record.set("routes", *found.routes);
  if (found.distances) record.set("distances", number_rows(board, *found.distances, false));
}

std::string text_of(const Findings& found, const Puzzle& puzzle, Notation notation) {
  std::string text;
  if (found.route && found.route->outcome == Outcome::found) {
    const Path& path = found.route->path;
    text = headline(Outcome::found, counted(path.size() - 1, "move"), puzzle) +
           moves_text(puzzle, path, notation);
  } else if (found.route) {
    text = headline(Outcome::none, "-1, no route", puzzle, found.route->reason);
  }
  if (found.routes) {
    text += fmt::format("{} shortest route{}\n", *found.routes, found.routes == "1" ? "" : "s");
  }
  if (found.distances && puzzle.from) {
    const std::string start = cell_name(*puzzle.from, notation, puzzle.board.size());
    text += headline(Outcome::found, "moves from " + start, puzzle) +
            number_grid_text(puzzle.board, *found.distances);
  }
  if (found.outcome != Outcome::unknown) return text;
  return text + headline(Outcome::unknown, "unknown: stopped before the end", puzzle);
}

Exit run_route(const Arguments& arguments) {
  if (lower_case(arguments.text("size").value_or("")) == "infinite") {
    return route_on_endless_board(arguments);
  }
  const Request request(arguments);
  PictureOutput pictures(arguments, draw::PathKind::route);
  const Exit exit = run_batch(arguments, {Purpose::route, chessboard}, [&](Task& task) {
    Puzzle& puzzle = task.puzzle;
    const Notation notation = apply_ends(arguments, puzzle);
    puzzle.closed = false;
    puzzle.wait = puzzle.wait || arguments.has("wait");
    const auto found = std::make_shared<const Findings>(find(puzzle, request, task.limits));
    return Answer{
        .status = std::string(to_string(found->outcome)),
        .fields = [&puzzle, found](Record& record) { add_fields(*found, puzzle.board, record); },
        .text = [&puzzle, found, notation] { return text_of(*found, puzzle, notation); },
        .afterwards = found->route ? pictures.later(puzzle, found->route->path) : nullptr,
    };
  });
  pictures.finish();
  return exit;
}

const Registration route_command({
    .name = "route",
    .group = Group::travel,
    .summary = "find the shortest route between two cells",
    .operands = "[FILE...]",
    .examples = {"leaper route --from A8 --to B7",
                 "leaper route --size 10x9 --piece horse --from 0,0 --to 9,8 --count-routes",
                 "leaper route --size infinite --from 0,0 --to 1000000000000,7"},
    .options = {from_option,
                to_option,
                {"count-routes", "", "count the shortest routes too"},
                {"map", "", "print the distance from the start to every cell"},
                {"wait", "", "let the piece stand still for a move, among blinking cells"},
                {"random-thieves", "N", "put N more thieves on the board, sparing the ends"},
                {"seed", "S", "where they fall (default 1)"},
                {"method", "auto|bfs|deepening", "auto is the fastest; the others are to compare"},
                picture_option},
    .run = run_route,
});

}  // namespace
}  // namespace leaper::cli
