#include "tour/loop_model.hpp"

#include <algorithm>

namespace leaper {
namespace {

/// A loop through fewer than three cells would take an edge twice, unless they are split.
bool needs_splitting(const TourProblem& itinerary, LoopModel::Moves moves) {
  return itinerary.size() < 3 || (moves == LoopModel::Moves::exact && !itinerary.moves().two_way());
}

}  // namespace

bool LoopModel::suits(const TourProblem& itinerary) {
  return !itinerary.has_inner_clues &&
         (itinerary.problem.links.empty() || !needs_splitting(itinerary, Moves::exact));
}

LoopModel::LoopModel(const TourProblem& itinerary, Moves moves)
    : itinerary_(itinerary),
      split_(needs_splitting(itinerary, moves)),
      start_hub_(entrance(itinerary.size())),
      end_hub_(start_hub_) {
  std::vector<Graph::Edge> edges = move_edges(moves);
  if (itinerary.problem.closed) {
    graph_ = Graph(start_hub_, std::move(edges));
  } else {
    const bool balanced = !itinerary.shape.colours.empty() && itinerary.shape.surplus == 0;
    if (split_ || has_given_end() || balanced) ++end_hub_;
    add_hub_edges(edges);
    graph_ = Graph(end_hub_ + 1, std::move(edges));
  }
  for (const auto& [a, b] : required_pairs()) required_.push_back(graph_.edge_between(a, b));
}

bool LoopModel::has_given_end() const {
  return itinerary_.first != Graph::none || itinerary_.last != Graph::none;
}

bool LoopModel::has_two_directions() const {
  const bool both_given = itinerary_.first != Graph::none && itinerary_.last != Graph::none;
  return !split_ && !(itinerary_.problem.closed ? both_given : has_given_end());
}

std::vector<Graph::Edge> LoopModel::move_edges(Moves moves) const {
  const MoveGraph& cells = itinerary_.moves();
  std::vector<Graph::Edge> edges;
  if (split_) {
    for (int cell = 0; cell < cells.size(); ++cell) {
      edges.push_back({entrance(cell), exit(cell)});
      for (const int next : cells.successors(cell)) edges.push_back({exit(cell), entrance(next)});
    }
    return edges;
  }
  for (int index = 0; index < itinerary_.contacts.edge_count(); ++index) {
    const auto [a, b] = itinerary_.contacts.edge(index);
    if (moves != Moves::reversible || cells.two_way() ||
        cells.has_move(b, a) == cells.has_move(a, b)) {
      edges.push_back({a, b});
    }
  }
  return edges;
}

bool LoopModel::may_end_on(int cell, bool starting) const {
  const int own = starting ? itinerary_.first : itinerary_.last;
  const int other = starting ? itinerary_.last : itinerary_.first;
  if (own != Graph::none) return cell == own;
  const Connectivity& shape = itinerary_.shape;
  if (shape.colours.empty()) return true;
  if (shape.surplus > 0) return shape.colours[cell] == 0;
  if (other != Graph::none) return shape.colours[cell] != shape.colours[other];
  // Of a tour and its reverse, one starts on colour 0.
  return split_ || shape.colours[cell] == (starting ? 0 : 1);
}

void LoopModel::add_hub_edges(std::vector<Graph::Edge>& edges) const {
  const bool two_hubs = end_hub_ != start_hub_;
  if (two_hubs) edges.push_back({start_hub_, end_hub_});
  for (int cell = 0; cell < itinerary_.size(); ++cell) {
    if (may_end_on(cell, true)) edges.push_back({entrance(cell), start_hub_});
    if (two_hubs && may_end_on(cell, false)) edges.push_back({exit(cell), end_hub_});
  }
}

std::vector<Graph::Edge> LoopModel::required_pairs() const {
  std::vector<Graph::Edge> pairs;
  if (split_) {
    for (int cell = 0; cell < itinerary_.size(); ++cell) {
      pairs.push_back({entrance(cell), exit(cell)});
    }
  } else {
    for (const auto& [a, b] : itinerary_.problem.links) pairs.push_back({a, b});
  }
  if (end_hub_ != start_hub_) pairs.push_back({start_hub_, end_hub_});
  if (itinerary_.problem.closed && itinerary_.first != Graph::none &&
      itinerary_.last != Graph::none) {
    pairs.push_back({exit(itinerary_.last), entrance(itinerary_.first)});
  }
  return pairs;
}

Order LoopModel::tour_of(const std::vector<int>& loop) const {
  const int first = itinerary_.first;
  const int last = itinerary_.last;
  const bool closed = itinerary_.problem.closed;
  const bool ends_on_head = closed && first == Graph::none && last != Graph::none;
  const int head = closed ? entrance(ends_on_head ? last : std::max(first, 0)) : start_hub_;

  std::vector<int> nodes = loop;
  std::rotate(nodes.begin(), std::find(nodes.begin(), nodes.end(), head), nodes.end());
  const bool backwards = !closed  ? nodes[1] == end_hub_
                         : split_ ? nodes.back() == head + 1
                                  : nodes[1] == last;
  if (backwards) std::reverse(nodes.begin() + 1, nodes.end());

  Order order;
  order.reserve(itinerary_.size());
  for (const int node : nodes) {
    if (node < start_hub_ && node == entrance(cell_of(node))) order.push_back(cell_of(node));
  }
  if (ends_on_head) std::rotate(order.begin(), order.begin() + 1, order.end());
  return order;
}

}  // namespace leaper
