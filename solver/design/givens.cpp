#include "design/givens.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <stdexcept>

#include "leaper/verify.hpp"

#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

/// Those outside a longest run, not necessarily unbroken, that the tour visits in order.
GivenSet waypoints_out_of_order(const std::vector<int>& waypoints, const std::vector<int>& places) {
  const int count = static_cast<int>(waypoints.size());
  const int last_place = static_cast<int>(places.size()) - 1;
  const auto is_misplaced_end = [&](int rank) {
    const int place = places[waypoints[rank]];
    return (rank == 0 && place != 0) || (rank == count - 1 && place != last_place);
  };
  std::vector<int> length(count);
  std::vector<int> previous(count, -1);
  int best = -1;
  for (int rank = 0; rank < count; ++rank) {
    if (is_misplaced_end(rank)) continue;
    for (int earlier = 0; earlier < rank; ++earlier) {
      if (places[waypoints[earlier]] > places[waypoints[rank]]) continue;
      if (length[earlier] <= length[rank]) continue;
      length[rank] = length[earlier];
      previous[rank] = earlier;
    }
    ++length[rank];
    if (best < 0 || length[rank] >= length[best]) best = rank;
  }
  GivenSet broken;
  for (int rank = count - 1; rank >= 0; --rank) {
    if (rank == best) {
      best = previous[rank];
    } else {
      broken.push_back({waypoints[rank]});
    }
  }
  return broken;
}

}  // namespace

GivenSet merged(std::span<const GivenSet> groups) {
  GivenSet all;
  for (const GivenSet& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

bool contains(const GivenSet& group, const Given& given) {
  return std::ranges::find(group, given) != group.end();
}

std::vector<int> places_in(const Order& order) {
  std::vector<int> places(order.size());
  for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
  return places;
}

std::vector<GivenSet> removable_givens(const Problem& problem) {
  std::vector<GivenSet> groups;
  for (int node = 0; node < problem.size(); ++node) {
    if (problem.clues[node] == Problem::blank || problem.is_bound_end(node)) continue;
    groups.push_back({{node}});
  }
  for (int rank = 1; rank + 1 < std::ssize(problem.waypoints); ++rank) {
    groups.push_back({{problem.waypoints[rank]}});
  }
  for (const auto& [a, b] : problem.links) groups.push_back({Given::link(a, b)});
  for (const auto& entry : problem.allowed) groups.push_back({Given::allowed(entry.first)});
  for (const auto& entry : problem.rays) groups.push_back({Given::ray(entry.first)});
  return groups;
}

GivenSet end_waypoints(const Problem& problem) {
  if (problem.waypoints.empty()) return {};
  return {{problem.waypoints.front()}, {problem.waypoints.back()}};
}

GivenSet all_givens(const Problem& problem) {
  std::vector<GivenSet> groups = removable_givens(problem);
  groups.push_back(end_waypoints(problem));
  return merged(groups);
}

int clue_count(const Problem& problem) {
  const auto blanks = std::ranges::count(problem.clues, Problem::blank);
  return static_cast<int>(problem.size() - blanks + std::ssize(problem.waypoints));
}

std::size_t given_count(const Problem& problem) {
  return clue_count(problem) + problem.links.size() + problem.allowed.size() + problem.rays.size();
}

bool holds_an_end(const GivenSet& group, const Order& solution) {
  return std::any_of(group.begin(), group.end(), [&](const Given& given) {
    return given.node == solution.front() || given.node == solution.back();
  });
}

void take(Problem& problem, const GivenSet& group) {
  for (const Given& given : group) {
    if (given.is_link()) {
      std::erase(problem.links, std::pair(given.node, given.partner));
    } else if (given.kind == Given::Kind::allowed) {
      problem.allowed.erase(given.node);
    } else if (given.kind == Given::Kind::ray) {
      problem.rays.erase(given.number);
    } else {
      problem.clues[given.node] = Problem::blank;
      std::erase(problem.waypoints, given.node);
    }
  }
  problem.bind_ends();
}

Problem without(Problem problem, const GivenSet& group) {
  take(problem, group);
  return problem;
}

void give(Problem& problem, const GivenSet& group, const Order& solution) {
  const std::vector<int> places = places_in(solution);
  std::vector<int>& waypoints = problem.waypoints;
  for (const Given& given : group) {
    assert(given.is_clue() || given.is_link());
    if (given.is_link()) {
      problem.links.emplace_back(given.node, given.partner);
    } else if (waypoints.empty()) {
      problem.clues[given.node] = places[given.node];
    } else {
      waypoints.push_back(given.node);
    }
  }
  std::sort(waypoints.begin(), waypoints.end(),
            [&](int a, int b) { return places[a] < places[b]; });
  waypoints.erase(std::unique(waypoints.begin(), waypoints.end()), waypoints.end());
  problem.bind_ends();
}

GivenSet broken_givens(const Problem& problem, const Order& tour) {
  const std::vector<int> places = places_in(tour);
  GivenSet broken = waypoints_out_of_order(problem.waypoints, places);
  for (int node = 0; node < problem.size(); ++node) {
    const int clue = problem.clues[node];
    if (clue != Problem::blank && clue != places[node]) broken.push_back({node});
  }
  for (const auto& [a, b] : problem.links) {
    const int apart = std::abs(places[a] - places[b]);
    if (apart != 1 && !(problem.closed && apart == problem.size() - 1))
      broken.push_back(Given::link(a, b));
  }
  for (const auto& [node, numbers] : problem.allowed) {
    if (!numbers.contains(places[node] + 1)) broken.push_back(Given::allowed(node));
  }
  for (const auto& [number, nodes] : problem.rays) {
    if (std::ranges::count(nodes, tour[number]) == 0) broken.push_back(Given::ray(number));
  }
  return broken;
}

Order recorded_tour(const Puzzle& puzzle, const MoveGraph& graph) {
  const Puzzle bare{.board = puzzle.board,
                    .piece = numbered_piece(puzzle),
                    .closed = puzzle.closed,
                    .from = puzzle.from,
                    .to = puzzle.to,
                    .trail = puzzle.trail,
                    .labels = puzzle.labels,
                    .spells = puzzle.spells};
  if (puzzle.solution.empty() || solution_fault(bare, puzzle.solution)) return {};
  Order tour;
  for (const Cell cell : puzzle.solution) tour.push_back(graph.node(cell));
  return tour;
}

Givens givens_in(const Puzzle& puzzle, const MoveGraph& graph, const GivenSet& group) {
  Givens givens;
  for (const Given& given : group) {
    if (given.kind == Given::Kind::ray) {
      givens.rays.insert(given.number + 1);
      continue;
    }
    const Cell cell = graph.cell(given.node);
    if (given.is_link()) {
      givens.links.emplace(cell, graph.cell(given.partner));
    } else if (given.kind == Given::Kind::allowed) {
      givens.allowed.insert(cell);
    } else {
      givens.clues[cell] = puzzle.clues.at(cell);
    }
  }
  return givens;
}

Givens clues_from(const Order& solution, const MoveGraph& graph, const GivenSet& group) {
  const std::vector<int> places = places_in(solution);
  Givens givens;
  for (const Given& given : group) {
    assert(given.is_clue());
    givens.clues[graph.cell(given.node)] = places[given.node] + 1;
  }
  return givens;
}

void write_back(const Problem& problem, const Order& solution, Puzzle& puzzle) {
  const MoveGraph& graph = *problem.graph;
  puzzle.clues.clear();
  puzzle.links.clear();
  for (int node = 0; node < problem.size(); ++node) {
    if (problem.clues[node] != Problem::blank)
      puzzle.clues[graph.cell(node)] = problem.clues[node] + 1;
  }
  int rank = 0;
  for (const int node : problem.waypoints) puzzle.clues[graph.cell(node)] = ++rank;
  for (const auto& [a, b] : problem.links) puzzle.links.emplace(graph.cell(a), graph.cell(b));
  std::erase_if(puzzle.allowed, [&](const auto& entry) {
    return !problem.allowed.contains(graph.node(entry.first));
  });
  std::erase_if(puzzle.rays,
                [&](const auto& entry) { return !problem.rays.contains(entry.first - 1); });
  puzzle.solution = graph.cells(solution);
  if (const std::optional<std::string> fault = solution_fault(puzzle, puzzle.solution)) {
    throw std::logic_error("internal error: a solution failed the verifier: " + *fault);
  }
}

}  // namespace leaper::designing
