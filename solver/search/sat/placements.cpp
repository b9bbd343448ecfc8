#include "search/sat/placements.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "search/sat/cnf.hpp"

namespace leaper::sat {
namespace {

constexpr std::int64_t most_placements = 2'000'000;
// The most whose every placement is within that limit.
constexpr int most_cells_of_a_certificate = 1414;

/// For each number, whether each node can hold it.
using Table = std::vector<std::vector<bool>>;

std::vector<std::pair<int, int>> givens_of(const Problem& problem) {
  std::vector<std::pair<int, int>> givens;
  for (int node = 0; node < problem.size(); ++node) {
    if (problem.clues[node] != Problem::blank) givens.emplace_back(node, problem.clues[node]);
  }
  if (!problem.waypoints.empty()) {
    givens.emplace_back(problem.waypoints.front(), 0);
    givens.emplace_back(problem.waypoints.back(), problem.size() - 1);
  }
  return givens;
}

Table permitted_placements(const Problem& problem) {
  const int size = problem.size();
  Table table(size, std::vector<bool>(size, true));
  for (int node = 0; node < size; ++node) {
    if (problem.from && node != problem.from) table.front()[node] = false;
    if (problem.to && node != problem.to) table.back()[node] = false;
    for (int number = 0; problem.spelling && number < size; ++number) {
      if (!problem.spelling->allows(node, number)) table[number][node] = false;
    }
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

void keep_beside_givens(const std::vector<std::pair<int, int>>& givens, Table& table) {
  const int size = static_cast<int>(table.size());
  for (const auto& [node, number] : givens) {
    const bool permitted = table[number][node];
    table[number].assign(size, false);
    for (std::vector<bool>& nodes : table) nodes[node] = false;
    table[number][node] = permitted;
  }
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

Placements::Placements(const Problem& problem, Pruning pruning, Meter& meter)
    : givens_(givens_of(problem)) {
  const int size = problem.size();
  if (pruning == Pruning::derived && size > most_cells_of_a_certificate) {
    throw Error(fmt::format("a formula is written for up to {} open cells, and this puzzle has {}",
                            most_cells_of_a_certificate, size));
  }
  const Table permitted = permitted_placements(problem);
  Table beside_givens = permitted;
  keep_beside_givens(givens_, beside_givens);
  Table on_walks = beside_givens;
  keep_on_walks(*problem.graph, on_walks, meter);
  for (int node = 0; node < size; ++node) {
    for (int number = 0; number < size; ++number) {
      if (pruning == Pruning::assumed && !on_walks[number][node]) continue;
      numbers_.push_back(number);
      statuses_.push_back(on_walks[number][node]        ? Status::open
                          : beside_givens[number][node] ? Status::off_walks
                          : permitted[number][node]     ? Status::displaced
                                                        : Status::forbidden);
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
