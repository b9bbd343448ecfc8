// Three moves, each of which turns a tour into another. Shown at the tail t, which can move to v:
//
//   backbite   a..v w..t       ->  a..v t..w         if v can move to t, and t..w can be walked
//   exchange   a..u v..x w..t  ->  a..u w..t v..x    if u can move to w; nothing is reversed
//   reroute    frees the cells around one, demands a new link there, and lets the search mend it
//
// The first two take microseconds, but they renumber the path, so they cannot keep clues, and
// they are stuck when both ends lie in dead ends. The third works whatever the rules.

#include "design/tour_mixer.hpp"

#include <algorithm>
#include <cstdlib>

#include "design/givens.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

// An end wanders like a random walk, which covers a board of N cells in about N log^2 N steps.
constexpr int end_moves_per_cell = 60;
// Enough cells to hold many other routes, and few enough for the search to mend at once.
constexpr std::size_t cells_freed = 30;
constexpr std::uint64_t work_for_a_reroute = 20'000;

std::vector<bool> cells_around(const MoveGraph& graph, int centre) {
  std::vector<bool> is_near(graph.size());
  std::vector<int> queue{centre};
  is_near[centre] = true;
  for (std::size_t next = 0; next < queue.size() && queue.size() < cells_freed; ++next) {
    for (const auto nodes : {graph.successors(queue[next]), graph.predecessors(queue[next])}) {
      for (const int node : nodes) {
        if (!is_near[node]) queue.push_back(node);
        is_near[node] = true;
      }
    }
  }
  return is_near;
}

}  // namespace

int moves_apart(const Order& a, const Order& b) {
  const std::vector<int> places = places_in(b);
  int apart = 0;
  for (std::size_t i = 1; i < a.size(); ++i) {
    apart += std::abs(places[a[i]] - places[a[i - 1]]) == 1 ? 0 : 1;
  }
  return apart;
}

TourMixer::TourMixer(const Problem& problem, Order start, Random& random, Meter& meter)
    : problem_(problem), graph_(*problem.graph), random_(random), meter_(meter) {
  reset(std::move(start));
}

void TourMixer::reset(Order tour) {
  tour_ = std::move(tour);
  places_ = places_in(tour_);
}

void TourMixer::mix() {
  const int size = graph_.size();
  const Order start = tour_;
  if (is_unconstrained()) {
    for (int left = end_moves_per_cell * size; left > 0 && !meter_.exhausted(); --left) {
      move_end(random_.one_in(2));
    }
    const auto anywhere = [](int) { return true; };
    if (!move_end_until(false, anywhere, end_moves_per_cell * size)) reset(start);
  }
  // Two unrelated tours differ in a third of their moves or more, even for the wazir.
  if (moves_apart(tour_, start) <= size / 5) {
    for (int left = size; left > 0 && !meter_.exhausted(); --left) reroute();
  }
  if (!is_unconstrained()) return;
  if (problem_.closed) rotate(0, random_.below(size), size);
  if (random_.one_in(2) && is_reversible(0, size)) reverse(0, size);
}

void TourMixer::nudge(const EndTest& suits) {
  const Order start = tour_;
  if (is_unconstrained() && !move_end_until(random_.one_in(2), suits, 4 * graph_.size())) {
    reset(start);
  }
  if (tour_ == start) reroute();
}

bool TourMixer::is_unconstrained() const {
  return given_count(problem_) == 0;
}

bool TourMixer::closes() const {
  return graph_.has_move(tour_.back(), tour_.front());
}

bool TourMixer::move_end_until(bool at_head, const EndTest& suits, int tries) {
  const int start = end_node(at_head);
  for (; tries > 0 && !meter_.exhausted(); --tries) {
    move_end(at_head);
    const int end = end_node(at_head);
    if (end != start && suits(end) && (!problem_.closed || closes())) return true;
  }
  return false;
}

void TourMixer::move_end(bool at_head) {
  const int size = graph_.size();
  meter_.spend(1 + size / 512);
  const auto outward = [&](int node) {
    return at_head ? graph_.predecessors(node) : graph_.successors(node);
  };
  if (outward(end_node(at_head)).empty()) return;
  const int met = places_[random_.pick(outward(end_node(at_head)))];
  const int begin = at_head ? 0 : met + 1;
  const int end = at_head ? met : size;
  // A backbite takes the move that was picked the other way.
  const auto can_bite = [&] {
    return at_head ? graph_.has_move(tour_.front(), tour_[met])
                   : graph_.has_move(tour_[met], tour_.back());
  };
  if (graph_.two_way() || (random_.one_in(2) && can_bite() && is_reversible(begin, end))) {
    return reverse(begin, end);
  }
  const int cut_off = at_head ? met + 1 : met - 1;
  if (cut_off < 0 || cut_off == size) return rotate(0, random_.below(size), size);
  const int rejoined = places_[random_.pick(outward(tour_[cut_off]))];
  if (at_head && rejoined < met) rotate(0, rejoined + 1, met + 1);
  if (!at_head && rejoined > met) rotate(met, rejoined, size);
}

bool TourMixer::is_reversible(int begin, int end) const {
  for (int place = begin + 1; place < end; ++place) {
    if (!graph_.has_move(tour_[place], tour_[place - 1])) return false;
  }
  const bool is_whole_ring = problem_.closed && end - begin == graph_.size();
  return !is_whole_ring || graph_.has_move(tour_.front(), tour_.back());
}

void TourMixer::reverse(int begin, int end) {
  std::reverse(tour_.begin() + begin, tour_.begin() + end);
  for (int place = begin; place < end; ++place) places_[tour_[place]] = place;
}

void TourMixer::rotate(int begin, int middle, int end) {
  std::rotate(tour_.begin() + begin, tour_.begin() + middle, tour_.begin() + end);
  for (int place = begin; place < end; ++place) places_[tour_[place]] = place;
}

void TourMixer::reroute() {
  const int centre = random_.below(graph_.size());
  if (!meter_.spend() || graph_.successors(centre).empty()) return;
  const int target = random_.pick(graph_.successors(centre));
  if (std::abs(places_[centre] - places_[target]) == 1) return;

  Problem question = problem_;
  const auto demand = [&](int a, int b) {
    const auto& kept = problem_.links;
    const auto is_same = [&](const auto& link) {
      return std::minmax(link.first, link.second) == std::minmax(a, b);
    };
    if (std::none_of(kept.begin(), kept.end(), is_same)) question.links.emplace_back(a, b);
  };
  demand(centre, target);
  const std::vector<bool> is_freed = cells_around(graph_, centre);
  for (std::size_t i = 1; i < tour_.size(); ++i) {
    if (!is_freed[tour_[i - 1]] && !is_freed[tour_[i]]) demand(tour_[i - 1], tour_[i]);
  }
  SubBudget budget(meter_, work_for_a_reroute + 200 * tour_.size());
  find_solutions(question, budget.meter(), [this](const Order& order) {
    reset(order);
    return false;
  });
}

}  // namespace leaper::designing
