// The shortest routes to a state number as many as those to all the states of the front before it
// that lead to it. Only two fronts' counts are kept at a time.

#include <memory>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>

#include "leaper/route.hpp"

#include "route/layered_bfs.hpp"
#include "rules/ends.hpp"

namespace leaper {
namespace {

struct Arrivals {
  boost::multiprecision::cpp_int routes;
  /// Where the latest move came from. Two moves between the same cells make one route.
  std::size_t source = 0;
};

}  // namespace

std::optional<std::string> count_routes(const Puzzle& puzzle, const Limits& limits) {
  validate(puzzle);
  const Cell from = start_of(puzzle);
  const Cell to = target_of(puzzle);
  const StateSpace space(puzzle);
  if (blocked_end(puzzle) || !space.is_free(from, 0)) return "0";

  const Size size = puzzle.board.size();
  const auto place_of = std::make_unique_for_overwrite<std::uint32_t[]>(size.cells());
  place_of[size.index(from)] = 0;
  std::vector<Arrivals> front{{1}};
  std::vector<Arrivals> next;
  const auto add = [&](std::size_t source, Cell cell, bool first) {
    std::uint32_t& place = place_of[size.index(cell)];
    if (first) {
      place = static_cast<std::uint32_t>(next.size());
      next.push_back({front[source].routes, source});
    } else if (std::exchange(next[place].source, source) != source) {
      next[place].routes += front[source].routes;
    }
  };

  Meter meter(limits);
  for (LayeredBfs bfs(space, from, LayeredBfs::Report::all_moves, meter); !bfs.has_reached(to);) {
    if (front.empty()) return "0";
    if (!bfs.advance(add)) return std::nullopt;
    front.swap(next);
    next.clear();
  }
  return front[place_of[size.index(to)]].routes.str();
}

}  // namespace leaper
