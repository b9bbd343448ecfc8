#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"

namespace leaper::arguments {

Evidence::Evidence(const Problem& of)
    : problem(of),
      graph(*of.graph),
      shape(graph.connectivity()),
      clues(of.clues),
      holders(of.size(), Graph::none) {
  for (int node = 0; node < size(); ++node) {
    if (!is_blank(node)) holders[clues[node]] = node;
  }
  if (problem.waypoints.empty()) return;
  place(problem.waypoints.front(), 0);
  place(problem.waypoints.back(), size() - 1);
}

bool Evidence::place(int node, int number) {
  if (!is_blank(node) || holders[number] != Graph::none) return clues[node] == number;
  clues[node] = number;
  holders[number] = node;
  return true;
}

std::string Evidence::name(int node) const {
  return to_string(graph.cell(node));
}

std::string Evidence::clue_name(int node) const {
  if (!problem.waypoints.empty()) return name(node);
  return fmt::format("{} in {}", clues[node] + 1, name(node));
}

}  // namespace leaper::arguments
