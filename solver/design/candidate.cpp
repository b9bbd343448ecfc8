#include "design/candidate.hpp"

#include <algorithm>
#include <array>

#include "leaper/tour.hpp"

#include "design/obstacles.hpp"
#include "design/restrictions.hpp"
#include "design/spread.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

// Published Rikudo have about one link to eight cells, and about half of those offered are needed.
constexpr int moves_per_link = 5;

std::vector<GivenSet> random_links(const Candidate& candidate, Random& random) {
  std::vector<GivenSet> links;
  const std::vector<std::pair<int, int>>& kept = candidate.problem.links;
  for (std::size_t i = 1; i < candidate.solution.size(); ++i) {
    const std::pair<int, int> link = std::minmax(candidate.solution[i - 1], candidate.solution[i]);
    if (random.one_in(moves_per_link) && std::find(kept.begin(), kept.end(), link) == kept.end()) {
      links.push_back({Given::link(link.first, link.second)});
    }
  }
  random.shuffle(links);
  return links;
}

}  // namespace

std::optional<TouredBoard> find_toured_board(Puzzle rules, Meter& meter, std::string& reason) {
  Problem problem = compile(rules, numbered_piece(rules));
  rules.piece = numbered_piece(rules);
  const PathResult found = find_tour(rules, meter.limits());
  if (!rules.board.directions.empty()) rules.piece.reset();
  if (found.outcome == Outcome::none) reason = found.reason;
  meter.spend(found.outcome == Outcome::unknown ? meter.limits().work / 2 : problem.size());
  if (found.outcome != Outcome::found) return std::nullopt;
  Order tour;
  for (const Cell cell : found.path) tour.push_back(problem.graph->node(cell));
  return TouredBoard{std::move(rules), std::move(problem), std::move(tour)};
}

Candidate::Candidate(const Specification& spec, const TouredBoard& toured, Order tour)
    : rules(toured.rules), problem(toured.problem), solution(std::move(tour)) {
  if (spec.adds_signposts) {
    set_directions(rules, problem.graph->cells(solution));
    problem = compile(rules, numbered_piece(rules));
  }
  rules.waypoints = spec.base.waypoints;
  if (rules.waypoints && problem.waypoints.empty()) {
    problem.waypoints = {solution.front()};
    give(problem, {{solution.back()}}, solution);
  }
}

std::vector<GivenSet> clue_groups(const Specification& spec, const Candidate& candidate) {
  std::vector<GivenSet> groups;
  for (const Orbit& orbit : open_orbits(spec.base.board, spec.symmetry)) {
    GivenSet group;
    for (const Cell cell : orbit) group.push_back({candidate.problem.graph->node(cell)});
    const auto is_taken = [](const Given& given) { return given.node < 0; };
    if (std::none_of(group.begin(), group.end(), is_taken)) groups.push_back(std::move(group));
  }
  return groups;
}

bool give_everything(const Specification& spec, Candidate& candidate, Random& random) {
  using enum Specification::EndClue;
  const std::array ends{std::pair(Given{candidate.solution.front()}, spec.first_clue),
                        std::pair(Given{candidate.solution.back()}, spec.last_clue)};
  const auto is_kept = [&](const Given& given) {
    return spec.base.clues.contains(candidate.problem.graph->cell(given.node));
  };
  GivenSet all;
  for (GivenSet& group : clue_groups(spec, candidate)) {
    const auto has_end = [&](Specification::EndClue clue) {
      return std::ranges::any_of(
          ends, [&](const auto& end) { return end.second == clue && contains(group, end.first); });
    };
    const bool has_kept = std::any_of(group.begin(), group.end(), is_kept);
    if (has_end(hidden)) {
      if (has_kept) return false;
      continue;
    }
    all.insert(all.end(), group.begin(), group.end());
    if (!has_kept && !has_end(shown)) candidate.removable.push_back(std::move(group));
  }
  for (const auto& [end, clue] : ends) {
    if (clue == shown && !contains(all, end)) return false;
  }
  random.shuffle(candidate.removable);
  order_for_even_spread(candidate.removable, all, candidate.rules.board, *candidate.problem.graph);
  // Links are removed last, so that clues go in their place.
  for (GivenSet& link :
       spec.adds_links ? random_links(candidate, random) : std::vector<GivenSet>{}) {
    all.push_back(link.front());
    candidate.removable.push_back(std::move(link));
  }
  give(candidate.problem, all, candidate.solution);
  const auto offer = [&](const std::vector<GivenSet>& restrictions) {
    candidate.removable.insert(candidate.removable.end(), restrictions.begin(), restrictions.end());
  };
  if (spec.parity_clues) offer(give_parities(spec, candidate, random));
  if (spec.edge_clues) offer(give_edge_clues(candidate, random));
  return true;
}

void give_back(Candidate& candidate, const Problem& full, const GivenSet& group) {
  Problem& problem = candidate.problem;
  for (const Given& given : group) {
    if (given.kind == Given::Kind::allowed) {
      problem.allowed.insert(*full.allowed.find(given.node));
    } else if (given.kind == Given::Kind::ray) {
      problem.rays.insert(*full.rays.find(given.number));
    } else {
      give(problem, {given}, candidate.solution);
    }
  }
  candidate.removable.push_back(group);
}

bool has_group(const Candidate& candidate, const GivenSet& group) {
  return std::ranges::count(candidate.removable, group) > 0;
}

}  // namespace leaper::designing
