#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"
#include "graph/breadth_first.hpp"

namespace leaper {

std::string cannot_close(Cell last, Cell first) {
  return fmt::format("it cannot close, as {} to {} is not a move", to_string(last),
                     to_string(first));
}

namespace arguments {
namespace {

/// Only the first cell can lack a way in, and only the last a way out.
Refutation one_way_dead_end(const Evidence& evidence, bool entering) {
  const MoveGraph& graph = evidence.graph;
  int end = entering ? evidence.first() : evidence.last();
  for (int node = 0; node < graph.size(); ++node) {
    if (!(entering ? graph.predecessors(node) : graph.successors(node)).empty()) continue;
    const std::string fact =
        fmt::format("no move {} {}", entering ? "reaches" : "leaves", evidence.name(node));
    if (evidence.problem.closed) return fact;
    if (end != Graph::none && end != node) {
      return fmt::format("{}, but the tour must {} on {}", fact, entering ? "start" : "end",
                         evidence.name(end));
    }
    end = node;
  }
  return std::nullopt;
}

/// Every cell comes after the first and before the last.
Refutation out_of_reach(const Evidence& evidence, bool forwards) {
  const MoveGraph& graph = evidence.graph;
  const int end = evidence.problem.closed ? 0 : forwards ? evidence.first() : evidence.last();
  if (end == Graph::none) return std::nullopt;
  BreadthFirst search(graph.size());
  for (search.restart(end); !search.done();) {
    const int node = search.next();
    for (const int to : forwards ? graph.successors(node) : graph.predecessors(node))
      search.add(to);
  }
  for (int node = 0; node < graph.size(); ++node) {
    if (search.has_reached(node)) continue;
    return fmt::format("no moves lead from {} to {}", evidence.name(forwards ? end : node),
                       evidence.name(forwards ? node : end));
  }
  return std::nullopt;
}

}  // namespace

Refutation missing_moves(const Evidence& evidence) {
  const MoveGraph& graph = evidence.graph;
  if (evidence.shape.stranded != Graph::none) {
    return fmt::format("no moves connect {} with {}", evidence.name(0),
                       evidence.name(evidence.shape.stranded));
  }
  for (const auto& [a, b] : evidence.problem.links) {
    if (graph.has_move(a, b) || graph.has_move(b, a)) continue;
    return fmt::format("the link {}-{} is not a move", evidence.name(a), evidence.name(b));
  }
  if (!evidence.problem.closed) return std::nullopt;
  if (graph.size() == 1) return "a closed tour needs two cells at least";
  const int first = evidence.first();
  const int last = evidence.last();
  if (first == Graph::none || last == Graph::none || graph.has_move(last, first))
    return std::nullopt;
  return cannot_close(graph.cell(last), graph.cell(first));
}

Refutation dead_ends(const Evidence& evidence) {
  for (const bool entering : {true, false}) {
    if (Refutation why = one_way_dead_end(evidence, entering)) return why;
  }
  if (evidence.size() <= 2) return std::nullopt;
  std::vector<int> ends;
  for (const int end : {evidence.first(), evidence.last()}) {
    if (end != Graph::none) ends.push_back(end);
  }
  const Graph& graph = evidence.graph.undirected();
  for (int node = 0; node < graph.size(); ++node) {
    if (graph.degree(node) > 1) continue;
    const std::string fact = evidence.name(node) + " is a dead end, with one neighbour";
    if (evidence.problem.closed) return fact;
    if (node == evidence.first() || node == evidence.last()) continue;
    if (!evidence.is_blank(node)) {
      return fmt::format("{}, but it holds {}", fact, evidence.clues[node] + 1);
    }
    if (ends.size() == 2) {
      return fmt::format("{}, but the tour's two ends must be {} and {}", fact,
                         evidence.name(ends[0]), evidence.name(ends[1]));
    }
    ends.push_back(node);
  }
  return std::nullopt;
}

Refutation crossed_twice(const Evidence& evidence) {
  const int node = evidence.shape.bottleneck;
  const bool passed_through =
      !evidence.problem.closed && node != evidence.first() && node != evidence.last();
  if (evidence.shape.parts <= (passed_through ? 2 : 1)) return std::nullopt;
  return fmt::format("{} is the only way between {} parts of the board, and is visited only once",
                     evidence.name(node), evidence.shape.parts);
}

Refutation no_last_move(const Evidence& evidence) {
  const MoveGraph& graph = evidence.graph;
  if (!graph.has_conditions()) return std::nullopt;
  for (int from = 0; from < graph.size(); ++from) {
    for (const int to : graph.successors(from)) {
      if (graph.can_move(from, to, [to](int node) { return node != to; })) return std::nullopt;
    }
  }
  return "every move needs another cell to be free, and the trail leaves none for the last";
}

Refutation one_way_moves(const Evidence& evidence) {
  if (evidence.graph.two_way()) return std::nullopt;
  if (Refutation why = out_of_reach(evidence, true)) return why;
  return out_of_reach(evidence, false);
}

}  // namespace arguments
}  // namespace leaper
