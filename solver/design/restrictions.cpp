#include "design/restrictions.hpp"

#include <algorithm>

namespace leaper::designing {
namespace {

std::vector<Ray> rays_from_the_edge(Size size) {
  const int bottom = size.rows - 1;
  const int right = size.cols - 1;
  std::vector<Ray> rays{{{0, 0}, Direction::se},
                        {{0, right}, Direction::sw},
                        {{bottom, 0}, Direction::ne},
                        {{bottom, right}, Direction::nw}};
  for (int row = 0; row <= bottom; ++row) {
    rays.insert(rays.end(), {{{row, 0}, Direction::e}, {{row, right}, Direction::w}});
  }
  for (int col = 0; col <= right; ++col) {
    rays.insert(rays.end(), {{{0, col}, Direction::s}, {{bottom, col}, Direction::n}});
  }
  return rays;
}

}  // namespace

std::vector<GivenSet> give_parities(const Specification& spec, Candidate& candidate,
                                    Random& random) {
  Problem& problem = candidate.problem;
  const std::vector<int> places = places_in(candidate.solution);
  std::vector<GivenSet> groups = clue_groups(spec, candidate);
  std::erase_if(groups, [&](const GivenSet& group) {
    return std::ranges::any_of(
        group, [&](const Given& given) { return problem.allowed.contains(given.node); });
  });
  for (GivenSet& group : groups) {
    for (Given& given : group) {
      given = Given::allowed(given.node);
      const NumberSet parity = places[given.node] % 2 == 0 ? NumberSet::odd() : NumberSet::even();
      problem.allowed.emplace(given.node, parity);
      candidate.rules.allowed.emplace(problem.graph->cell(given.node), parity);
    }
  }
  random.shuffle(groups);
  return groups;
}

std::vector<GivenSet> give_edge_clues(Candidate& candidate, Random& random) {
  Problem& problem = candidate.problem;
  Puzzle& rules = candidate.rules;
  const std::vector<int> places = places_in(candidate.solution);
  std::vector<Ray> rays = rays_from_the_edge(rules.board.size());
  for (const auto& kept : rules.rays) std::erase(rays, kept.second);
  random.shuffle(rays);
  std::vector<GivenSet> groups;
  for (const Ray& ray : rays) {
    std::vector<int> nodes;
    std::vector<int> numbers;
    for (const Cell cell : ray.cells(rules.board.size())) {
      if (!rules.board.is_open(cell)) continue;
      nodes.push_back(problem.graph->node(cell));
      const int number = places[nodes.back()];
      const bool is_end = number == 0 || number == problem.size() - 1;
      if (!is_end && !problem.rays.contains(number)) numbers.push_back(number);
    }
    if (numbers.empty() || nodes.size() < 2) continue;
    const int number = random.pick(numbers);
    std::ranges::sort(nodes);
    problem.rays[number] = std::move(nodes);
    rules.rays[number + 1] = ray;
    groups.push_back({Given::ray(number)});
  }
  return groups;
}

}  // namespace leaper::designing
