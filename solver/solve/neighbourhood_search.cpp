// Large neighbourhood search. The draft is a solution of a simpler problem, which has no allowed
// numbers or rays, and only the moves that no trail can block. The cells around one of its faults
// are freed, all others keep their numbers, and the exact search mends that fault without making
// another. With no fault left, the same step finds a second solution.

#include "solve/neighbourhood_search.hpp"

#include <algorithm>

#include "graph/cycle_graph.hpp"
#include "search/exact_search.hpp"
#include "solve/schedule.hpp"

namespace leaper {
namespace {

constexpr std::size_t fewest_cells_freed = 16;
constexpr std::size_t most_cells_freed = 96;
constexpr std::size_t cells_per_failure = 8;
constexpr int most_failures = 30;
constexpr std::uint64_t work_per_cell_freed = 200;

Problem simplified(const Problem& problem) {
  const MoveGraph& graph = *problem.graph;
  Problem simpler(graph.has_conditions() ? graph.without_conditional_moves() : problem.graph);
  simpler.closed = problem.closed;
  simpler.clues = problem.clues;
  simpler.waypoints = problem.waypoints;
  simpler.links = problem.links;
  return simpler;
}

}  // namespace

NeighbourhoodSearch::NeighbourhoodSearch(const Problem& problem, Meter& meter, OnOrder on_order)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      can_rearrange_(search::Model::can_hold(problem)),
      simpler_(simplified(problem)),
      freed_(problem.size()) {
  start_drafts();
}

// The first tour of a blank board runs in straight lines, which leave no slack. A random one has.
void NeighbourhoodSearch::start_drafts() {
  const bool shuffles = problem_.restricts_numbers() && CycleGraph::suits(simpler_);
  const Query query{.on_one_thread = true, .seed = shuffles ? Seed(random_.next()) : Seed()};
  draft_.clear();
  failures_ = 0;
  drafts_ = make_schedule(simpler_, query, meter_,
                          [this](const Order& order) { return take_draft(order); });
}

void NeighbourhoodSearch::adopt(const Order& solution) {
  draft_ = solution;
}

Engine::State NeighbourhoodSearch::run(std::uint64_t work) {
  for (const Turn turn(meter_, work); !turn.is_over();) {
    if (can_rearrange_ && !draft_.empty()) {
      if (!rearrange()) return State::satisfied;
      continue;
    }
    if (!drafts_) return can_rearrange_ ? State::idle : State::retired;
    const State state = drafts_->run(turn.left());
    if (satisfied_) return State::satisfied;
    if (state == State::paused) continue;
    drafts_.reset();
    const bool is_relaxation = !problem_.graph->has_conditions();
    if (state == State::exhausted && is_relaxation && draft_.empty()) return State::exhausted;
  }
  return State::paused;
}

// Returns whether another draft is wanted.
bool NeighbourhoodSearch::take_draft(const Order& order) {
  draft_ = order;
  satisfied_ = problem_.is_solved_by(order) && !on_order_(order);
  return !satisfied_ && !can_rearrange_;
}

bool NeighbourhoodSearch::is_allowed(int node, int place) const {
  const auto numbers = problem_.allowed.find(node);
  return numbers == problem_.allowed.end() || numbers->second.contains(place + 1);
}

bool NeighbourhoodSearch::is_on_ray(int node, int place) const {
  const auto ray = problem_.rays.find(place);
  return ray == problem_.rays.end() || std::ranges::count(ray->second, node) > 0;
}

// Returns whether more solutions are wanted.
bool NeighbourhoodSearch::rearrange() {
  const int size = problem_.size();
  std::vector<int> faults;
  for (int place = 0; place < size; ++place) {
    if (!is_allowed(draft_[place], place) || !is_on_ray(draft_[place], place)) {
      faults.push_back(place);
    }
  }
  const Problem part = freed_around(faults.empty() ? random_.below(size) : random_.pick(faults));
  meter_.spend(setup_work(part));
  Order changed;
  const OnOrder keep = [&](const Order& order) {
    if (order != draft_) changed = order;
    return changed.empty();
  };
  ExactSearch(part, meter_, keep, {}).run(work_per_cell_freed * freed_.reached().size());
  failures_ = changed.empty() ? failures_ + 1 : 0;
  if (failures_ > most_failures && !faults.empty()) {
    draft_.clear();  // Only a blank board has a very different draft to try.
    drafts_.reset();
    if (CycleGraph::suits(simpler_)) start_drafts();
  }
  if (changed.empty()) return true;
  draft_ = std::move(changed);
  return !problem_.is_solved_by(draft_) || on_order_(draft_);
}

// It has the rules that the draft keeps, and those that it breaks at the centre.
Problem NeighbourhoodSearch::freed_around(int centre_place) {
  const std::size_t growth = cells_per_failure * failures_;
  const std::size_t wanted = fewest_cells_freed + growth % (most_cells_freed - fewest_cells_freed);
  for (freed_.restart(draft_[centre_place]); !freed_.done() && freed_.reached().size() < wanted;) {
    for (const Graph::Arc& arc : simpler_.graph->undirected().arcs(freed_.next())) {
      freed_.add(arc.to);
    }
  }
  // Where every move depends on the trail, that reaches nothing.
  for (int place = centre_place; place >= 0 && freed_.reached().size() < wanted; --place) {
    freed_.add(draft_[place]);
  }
  Problem part = simpler_;
  part.graph = problem_.graph;
  for (int place = 0; place < problem_.size(); ++place) {
    const int node = draft_[place];
    if (!freed_.has_reached(node)) {
      part.clues[node] = place;
      continue;
    }
    const bool is_centre = place == centre_place;
    if (problem_.allowed.contains(node) && (is_centre || is_allowed(node, place))) {
      part.allowed.insert(*problem_.allowed.find(node));
    }
    if (problem_.rays.contains(place) && (is_centre || is_on_ray(node, place))) {
      part.rays.insert(*problem_.rays.find(place));
    }
  }
  return part;
}

}  // namespace leaper
