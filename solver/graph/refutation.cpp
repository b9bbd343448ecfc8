#include "graph/refutation.hpp"

#include <fmt/format.h>

namespace leaper {
namespace {

using Reason = std::optional<std::string>;

struct Facts {
  const MoveGraph& moves() const { return *problem.graph; }
  int size() const { return problem.size(); }

  const Problem& problem;
  const Graph& contacts = moves().undirected();
  const Connectivity& shape = moves().connectivity();
  int first = problem.first();
  int last = problem.last();
};

std::string name(const Facts& tour, int node) {
  return to_string(tour.moves().cell(node));
}

Reason missing_move(const Facts& tour) {
  if (tour.shape.stranded != Graph::none) {
    return fmt::format("no moves connect {} with {}", name(tour, 0),
                       name(tour, tour.shape.stranded));
  }
  for (const auto& [a, b] : tour.problem.links) {
    if (tour.contacts.edge_between(a, b) == Graph::none) {
      return fmt::format("the link {}-{} is not a move", name(tour, a), name(tour, b));
    }
  }
  if (!tour.problem.closed) return std::nullopt;
  if (tour.size() == 1) return "a closed tour needs two cells at least";
  if (tour.first != Graph::none && tour.last != Graph::none &&
      !tour.moves().has_move(tour.last, tour.first)) {
    return cannot_close(tour.moves().cell(tour.last), tour.moves().cell(tour.first));
  }
  return std::nullopt;
}

/// Only the first cell can lack a way in, and only the last a way out.
Reason one_way_dead_end(const Facts& tour, bool entering) {
  int end = entering ? tour.first : tour.last;
  for (int node = 0; node < tour.size(); ++node) {
    const auto ways = entering ? tour.moves().predecessors(node) : tour.moves().successors(node);
    if (!ways.empty()) continue;
    const std::string fact =
        fmt::format("no move {} {}", entering ? "reaches" : "leaves", name(tour, node));
    if (tour.problem.closed) return fact;
    if (end != Graph::none && end != node) {
      return fmt::format("{}, but the tour must {} on {}", fact, entering ? "start" : "end",
                         name(tour, end));
    }
    end = node;
  }
  return std::nullopt;
}

Reason dead_ends(const Facts& tour) {
  if (tour.size() <= 2) return std::nullopt;
  std::vector<int> ends;
  for (const int end : {tour.first, tour.last}) {
    if (end != Graph::none) ends.push_back(end);
  }
  for (int node = 0; node < tour.size(); ++node) {
    if (tour.contacts.degree(node) > 1) continue;
    const std::string fact = name(tour, node) + " is a dead end, with one neighbour";
    if (tour.problem.closed) return fact;
    if (node == tour.first || node == tour.last) continue;
    if (ends.size() == 2) {
      return fmt::format("{}, but the tour's two ends must be {} and {}", fact, name(tour, ends[0]),
                         name(tour, ends[1]));
    }
    ends.push_back(node);
  }
  return std::nullopt;
}

Reason colours(const Facts& tour) {
  if (tour.shape.colours.empty()) return std::nullopt;
  Colouring colouring{tour.size(), tour.shape.surplus};
  if (tour.first != Graph::none) colouring.start = tour.shape.colours[tour.first];
  if (tour.last != Graph::none) colouring.target = tour.shape.colours[tour.last];
  return refute_by_colours(colouring, tour.problem.closed);
}

Reason bottleneck(const Facts& tour) {
  const int node = tour.shape.bottleneck;
  const bool passed_through = !tour.problem.closed && node != tour.first && node != tour.last;
  if (tour.shape.parts <= (passed_through ? 2 : 1)) return std::nullopt;
  return fmt::format("{} is the only way between {} parts of the board, and is visited only once",
                     name(tour, node), tour.shape.parts);
}

}  // namespace

Reason refute_by_shape(const Problem& problem) {
  const Facts tour{problem};
  if (Reason reason = missing_move(tour)) return reason;
  if (Reason reason = one_way_dead_end(tour, true)) return reason;
  if (Reason reason = one_way_dead_end(tour, false)) return reason;
  if (Reason reason = dead_ends(tour)) return reason;
  if (Reason reason = colours(tour)) return reason;
  return bottleneck(tour);
}

std::string cannot_close(Cell last, Cell first) {
  return fmt::format("it cannot close, as {} to {} is not a move", to_string(last),
                     to_string(first));
}

Reason refute_by_colours(const Colouring& colouring, bool closed) {
  const std::int64_t fewer = (colouring.cells - colouring.surplus) / 2;
  const std::string fact =
      fmt::format("every move changes colour, and the colours have {} and {} cells",
                  fewer + colouring.surplus, fewer);
  if (colouring.surplus > (closed ? 0 : 1)) return fact;
  if (colouring.surplus == 1 && (colouring.start == 1 || colouring.target == 1)) {
    return fact + ", so both ends must be on the commoner colour";
  }
  if (colouring.surplus == 0 && colouring.start && colouring.start == colouring.target) {
    return fact + ", so the ends must differ in colour";
  }
  return std::nullopt;
}

}  // namespace leaper
