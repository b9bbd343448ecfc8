#include "design/sketch.hpp"

#include <algorithm>

#include "leaper/tour.hpp"

#include "design/scenery.hpp"
#include "rules/default_piece.hpp"

namespace leaper::designing {
namespace {

// Published Rikudo have about one link to eight cells, and about half of those offered are needed.
constexpr int moves_per_link = 5;

std::vector<Group> random_links(const Sketch& sketch, Random& random) {
  std::vector<Group> links;
  const std::vector<std::pair<int, int>>& kept = sketch.problem.links;
  for (std::size_t i = 1; i < sketch.solution.size(); ++i) {
    const std::pair<int, int> link = std::minmax(sketch.solution[i - 1], sketch.solution[i]);
    if (random.one_in(moves_per_link) && std::find(kept.begin(), kept.end(), link) == kept.end()) {
      links.push_back({{link.first, link.second}});
    }
  }
  random.shuffle(links);
  return links;
}

}  // namespace

std::optional<Stage> make_stage(Puzzle rules, Meter& meter, std::string& reason) {
  Problem problem = compile(rules, numbered_piece(rules));
  rules.piece = numbered_piece(rules);
  const PathResult found = find_tour(rules, meter.limits());
  if (!rules.board.directions.empty()) rules.piece.reset();
  if (found.outcome == Outcome::none) reason = found.reason;
  meter.spend(found.outcome == Outcome::unknown ? meter.limits().work / 2 : problem.size());
  if (found.outcome != Outcome::found) return std::nullopt;
  Order tour;
  for (const Cell cell : found.path) tour.push_back(problem.graph->node(cell));
  return Stage{std::move(rules), std::move(problem), std::move(tour)};
}

Sketch::Sketch(const Request& request, const Stage& stage, Order tour)
    : rules(stage.rules), problem(stage.problem), solution(std::move(tour)) {
  if (request.adds_signposts) {
    put_up_signposts(rules, problem.graph->cells(solution));
    problem = compile(rules, numbered_piece(rules));
  }
  rules.waypoints = request.base.waypoints;
  if (rules.waypoints && problem.waypoints.empty()) {
    problem.waypoints = {solution.front()};
    give(problem, {{solution.back()}}, solution);
  }
}

bool Sketch::takes_steps() const {
  const std::vector<Leap>& leaps = numbered_piece(rules).leaps();
  return std::all_of(leaps.begin(), leaps.end(), [](Leap leap) { return leap.rows < 2; });
}

std::vector<Group> clue_groups(const Request& request, const Sketch& sketch) {
  std::vector<Group> groups;
  for (const Orbit& orbit : open_orbits(request.base.board, request.symmetry)) {
    Group group;
    for (const Cell cell : orbit) group.push_back({sketch.problem.graph->node(cell)});
    const auto is_taken = [](const Given& given) { return given.node < 0; };
    if (std::none_of(group.begin(), group.end(), is_taken)) groups.push_back(std::move(group));
  }
  return groups;
}

bool give_everything(const Request& request, Sketch& sketch, Random& random) {
  const bool shows_ends =
      sketch.rules.waypoints || (!request.hide_ends && request.sparseness == Sparseness::graded);
  const auto is_kept = [&](const Given& given) {
    return request.base.clues.contains(sketch.problem.graph->cell(given.node));
  };
  Group all;
  for (Group& group : clue_groups(request, sketch)) {
    const bool has_end = holds_an_end(group, sketch.solution);
    const bool has_kept = std::any_of(group.begin(), group.end(), is_kept);
    if (has_end && request.hide_ends) {
      if (has_kept) return false;
      continue;
    }
    all.insert(all.end(), group.begin(), group.end());
    if (!has_kept && !(has_end && shows_ends)) sketch.loose.push_back(std::move(group));
  }
  for (const int end : {sketch.solution.front(), sketch.solution.back()}) {
    if (shows_ends && std::find(all.begin(), all.end(), Given{end}) == all.end()) return false;
  }
  random.shuffle(sketch.loose);
  // Links are tried last, so that they take over the work of clues.
  for (Group& link : request.adds_links ? random_links(sketch, random) : std::vector<Group>{}) {
    all.push_back(link.front());
    sketch.loose.push_back(std::move(link));
  }
  give(sketch.problem, all, sketch.solution);
  return true;
}

}  // namespace leaper::designing
