#include "graph/cycle_graph.hpp"

#include <algorithm>

namespace leaper {
namespace {

/// A cycle through fewer than three cells would take an edge twice, unless they are split.
bool needs_splitting(const Problem& problem, CycleGraph::Moves moves) {
  return problem.size() < 3 || (moves == CycleGraph::Moves::exact && !problem.graph->two_way());
}

}  // namespace

bool CycleGraph::suits(const Problem& problem) {
  return !problem.has_inner_clues() && problem.can_renumber() &&
         (problem.links.empty() || !needs_splitting(problem, Moves::exact));
}

CycleGraph::CycleGraph(const Problem& problem, Moves moves)
    : problem_(problem),
      shape_(problem.graph->connectivity()),
      reduction_(problem),
      first_(problem.first()),
      last_(problem.last()),
      has_inner_clues_(problem.has_inner_clues()),
      split_(needs_splitting(problem, moves)),
      start_hub_(entrance(problem.size())),
      end_hub_(start_hub_) {
  std::vector<Graph::Edge> edges = move_edges(moves);
  if (reduction_.has_imaginary_anchor()) {
    const bool balanced = !shape_.colours.empty() && shape_.surplus == 0;
    if (split_ || has_given_end() || balanced) ++end_hub_;
    add_hub_edges(edges);
    graph_ = Graph(end_hub_ + 1, std::move(edges));
  } else {
    graph_ = Graph(start_hub_, std::move(edges));
  }
  for (const auto& [a, b] : required_pairs()) required_.push_back(graph_.edge_between(a, b));
}

bool CycleGraph::has_two_directions() const {
  const bool both_given = first_ != Graph::none && last_ != Graph::none;
  return !split_ && !(problem_.closed ? both_given : has_given_end());
}

std::vector<Graph::Edge> CycleGraph::move_edges(Moves moves) const {
  const MoveGraph& cells = *problem_.graph;
  std::vector<Graph::Edge> edges;
  if (split_) {
    for (int cell = 0; cell < cells.size(); ++cell) {
      edges.push_back({entrance(cell), exit(cell)});
      for (const int next : cells.successors(cell)) {
        if (may_follow(cell, next)) edges.push_back({exit(cell), entrance(next)});
      }
    }
    return edges;
  }
  for (const auto& [a, b] : cells.undirected().edges()) {
    if (!may_follow(a, b) && !may_follow(b, a)) continue;
    if (moves != Moves::reversible || cells.two_way() ||
        cells.has_move(b, a) == cells.has_move(a, b)) {
      edges.push_back({a, b});
    }
  }
  return edges;
}

bool CycleGraph::may_follow(int from, int to) const {
  if (!has_inner_clues_) return true;
  const int before = problem_.clues[from];
  const int after = problem_.clues[to];
  if (before == Problem::blank || after == Problem::blank) return true;
  return after == before + 1 || (problem_.closed && from == last_ && to == first_);
}

bool CycleGraph::may_end_on(int cell, bool starting) const {
  const int own = starting ? first_ : last_;
  const int other = starting ? last_ : first_;
  if (own != Graph::none) return cell == own;
  if (has_inner_clues_ && problem_.clues[cell] != Problem::blank) return false;
  if (shape_.colours.empty()) return true;
  if (shape_.surplus > 0) return shape_.colours[cell] == 0;
  if (other != Graph::none) return shape_.colours[cell] != shape_.colours[other];
  // Of a tour and its reverse, one starts on colour 0.
  return split_ || shape_.colours[cell] == (starting ? 0 : 1);
}

void CycleGraph::add_hub_edges(std::vector<Graph::Edge>& edges) const {
  const bool two_hubs = end_hub_ != start_hub_;
  if (two_hubs) edges.push_back({start_hub_, end_hub_});
  for (int cell = 0; cell < problem_.size(); ++cell) {
    if (may_end_on(cell, true)) edges.push_back({entrance(cell), start_hub_});
    if (two_hubs && may_end_on(cell, false)) edges.push_back({exit(cell), end_hub_});
  }
}

std::vector<Graph::Edge> CycleGraph::required_pairs() const {
  std::vector<Graph::Edge> pairs;
  if (split_) {
    for (int cell = 0; cell < problem_.size(); ++cell) {
      pairs.push_back({entrance(cell), exit(cell)});
    }
  } else {
    for (const auto& [a, b] : problem_.links) {
      // Where hubs stand for the closing move, they also stand for a link on it.
      const bool closes = problem_.closed && std::minmax(a, b) == std::minmax(first_, last_);
      if (!closes) pairs.push_back({a, b});
    }
  }
  if (end_hub_ != start_hub_) pairs.push_back({start_hub_, end_hub_});
  if (!reduction_.has_imaginary_anchor() && first_ != Graph::none && last_ != Graph::none) {
    pairs.push_back({exit(last_), entrance(first_)});
  }
  if (has_inner_clues_) add_consecutive_clues(pairs);
  return pairs;
}

void CycleGraph::add_consecutive_clues(std::vector<Graph::Edge>& pairs) const {
  for (int cell = 0; cell < problem_.size(); ++cell) {
    if (problem_.clues[cell] == Problem::blank) continue;
    for (const int next : problem_.graph->successors(cell)) {
      if (problem_.clues[next] == problem_.clues[cell] + 1)
        pairs.push_back({exit(cell), entrance(next)});
    }
  }
}

Order CycleGraph::tour_of(std::vector<int> cycle) const {
  const bool by_hub = reduction_.has_imaginary_anchor();
  const int head = by_hub ? start_hub_ : entrance(reduction_.anchor());
  std::rotate(cycle.begin(), std::find(cycle.begin(), cycle.end(), head), cycle.end());
  const bool backwards = by_hub   ? cycle[1] == end_hub_
                         : split_ ? cycle.back() == head + 1
                                  : cycle.back() == first_;
  if (backwards) std::reverse(cycle.begin() + 1, cycle.end());

  std::vector<int> numbers(reduction_.size());
  int number = 0;
  for (const int node : cycle) {
    if (node != head && node < start_hub_ && node == entrance(cell_of(node))) {
      numbers[reduction_.cell_of(cell_of(node))] = ++number;
    }
  }
  return reduction_.order(numbers);
}

}  // namespace leaper
