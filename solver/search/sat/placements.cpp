#include "search/sat/placements.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "search/sat/cnf.hpp"

namespace leaper::sat {
namespace {

constexpr std::int64_t most_placements = 2'000'000;

/// For each number, whether each node can hold it.
using Table = std::vector<std::vector<bool>>;

Table permitted_placements(const Problem& problem) {
  const int size = problem.size();
  std::vector<bool> blanks(size);
  for (int node = 0; node < size; ++node) blanks[node] = problem.clues[node] == Problem::blank;
  Table table(size, blanks);
  const auto give = [&](int node, int number) {
    table[number].assign(size, false);
    table[number][node] = true;
  };
  for (int node = 0; node < size; ++node) {
    if (!blanks[node]) give(node, problem.clues[node]);
  }
  if (!problem.waypoints.empty()) {
    give(problem.waypoints.front(), 0);
    give(problem.waypoints.back(), size - 1);
  }
  for (const auto& [node, numbers] : problem.allowed) {
    for (int number = 0; number < size; ++number) {
      if (!numbers.contains(number + 1)) table[number][node] = false;
    }
  }
  for (const auto& [number, nodes] : problem.rays) {
    std::vector<bool> on_ray(size);
    for (const int node : nodes) on_ray[node] = table[number][node];
    table[number] = std::move(on_ray);
  }
  return table;
}

void keep_on_walks(const MoveGraph& graph, Table& table, Meter& meter) {
  const int size = graph.size();
  const auto keep_beside = [&](int number, int other) {
    for (int node = 0; node < size; ++node) {
      if (!table[number][node]) continue;
      const auto near = other > number ? graph.successors(node) : graph.predecessors(node);
      table[number][node] =
          std::any_of(near.begin(), near.end(), [&](int next) { return table[other][next]; });
    }
    if (!meter.spend(size / 16 + 1)) throw Stopped();
  };
  for (int number = 1; number < size; ++number) keep_beside(number, number - 1);
  for (int number = size - 2; number >= 0; --number) keep_beside(number, number + 1);
}

}  // namespace

Placements::Placements(const Problem& problem, Meter& meter) {
  const int size = problem.size();
  Table table = permitted_placements(problem);
  keep_on_walks(*problem.graph, table, meter);
  for (int node = 0; node < size; ++node) {
    for (int number = 0; number < size; ++number) {
      if (table[number][node]) numbers_.push_back(number);
    }
    starts_.push_back(count());
    if (count() > most_placements) {
      throw Error(
          fmt::format("a formula has up to {} placements of a number on a cell, and this "
                      "puzzle has more",
                      most_placements));
    }
    if (!meter.spend(size / 16 + 1)) throw Stopped();
  }
}

int Placements::holds(int node, int number) const {
  const std::span<const int> own = numbers(node);
  const auto found = std::lower_bound(own.begin(), own.end(), number);
  if (found == own.end() || *found != number) return Cnf::never;
  return 1 + starts_[node] + static_cast<int>(found - own.begin());
}

std::vector<int> Placements::differs_from(const Order& order) const {
  std::vector<int> clause;
  for (int number = 0; number < std::ssize(order); ++number) {
    clause.push_back(-holds(order[number], number));
    assert(clause.back() != -Cnf::never);
  }
  return clause;
}

}  // namespace leaper::sat
