// Three moves, each of which turns a tour into another. Shown at the tail t, which can move to v:
//
//   backbite   a..v w..t       ->  a..v t..w         if v can move to t, and t..w can be walked
//   exchange   a..u v..x w..t  ->  a..u w..t v..x    if u can move to w; nothing is reversed
//   reroute    frees the cells around one, demands a new link there, and lets the search mend it
//
// The first two take microseconds, but they renumber the path, so they cannot keep clues, and
// they are stuck when both ends lie in dead ends. They may also break a link, an allowed number or
// a move that depends on the trail, so with those the whole tour is checked, and the move undone
// if need be. The third works whatever the rules.

#include "design/tour_mixer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "design/givens.hpp"
#include "design/sub_budget.hpp"

namespace leaper::designing {
namespace {

// An end wanders like a random walk, which covers a board of N cells in about N log^2 N steps.
int end_moves_per_cell(int size) {
  constexpr int most = 60;
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(size - 1)));
  return std::min(most, bits * bits);
}
// A checked move reads the whole tour, so there are fewer of those.
constexpr int checked_moves_per_cell = 20;
// Enough cells to hold many other routes, and few enough for the search to mend at once.
constexpr std::size_t cells_freed = 30;
constexpr std::uint64_t work_for_a_reroute = 20'000;

void reach_cells_around(const MoveGraph& graph, int centre, BreadthFirst& search) {
  search.restart(centre);
  while (!search.done() && search.reached().size() < cells_freed) {
    for (const Graph::Arc& arc : graph.undirected().arcs(search.next())) search.add(arc.to);
  }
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
    : problem_(problem),
      graph_(*problem.graph),
      open_(problem),
      random_(random),
      meter_(meter),
      path_(std::move(start)),
      freed_(graph_.size()),
      moves_ends_(problem.first() == Graph::none && problem.last() == Graph::none &&
                  !problem.has_inner_clues()),
      checks_moves_(!problem.can_renumber() || !problem.links.empty()) {
  open_.closed = false;
}

template <typename Change>
void TourMixer::change(const Problem& rules, Change&& make) {
  if (!checks_moves_) return make();
  RotatingPath before = path_;
  make();
  meter_.spend(graph_.size() / 4);
  if (!rules.is_solved_by(tour())) path_ = std::move(before);
}

void TourMixer::mix() {
  const int size = graph_.size();
  const Order start = tour();
  if (moves_ends_) {
    const int moves = (checks_moves_ ? checked_moves_per_cell : end_moves_per_cell(size)) * size;
    for (int left = moves; left > 0 && !meter_.exhausted(); --left) move_end(random_.one_in(2));
    const auto anywhere = [](int, bool) { return true; };
    if (!move_end_until(false, anywhere, moves)) reset(start);
  }
  // Two unrelated tours differ in a third of their moves or more, even for the wazir.
  if (moves_apart(tour(), start) <= size / 5) {
    for (int left = size; left > 0 && !meter_.exhausted(); --left) reroute();
  }
  if (!moves_ends_) return;
  if (problem_.closed) {
    change(problem_, [&] { path_.rotate(0, random_.below(size), size); });
  }
  if (random_.one_in(2) && is_reversible(0, size)) {
    change(problem_, [&] { path_.reverse(0, size); });
  }
}

void TourMixer::nudge(const EndTest& suits) {
  const Order start = tour();
  if (moves_ends_ && !move_end_until(random_.one_in(2), suits, 4 * graph_.size())) reset(start);
  if (tour() == start) reroute();
}

bool TourMixer::closes() const {
  return graph_.has_move(path_.tail(), path_.head()) &&
         (!checks_moves_ || problem_.is_solved_by(tour()));
}

bool TourMixer::move_end_until(bool at_head, const EndTest& suits, int tries) {
  const int start = end_node(at_head);
  for (; tries > 0 && !meter_.exhausted(); --tries) {
    move_end(at_head);
    const int end = end_node(at_head);
    if (end != start && suits(end, at_head) && (!problem_.closed || closes())) return true;
  }
  return false;
}

void TourMixer::move_end(bool at_head) {
  change(open_, [&] { move_end_unchecked(at_head); });
}

void TourMixer::move_end_unchecked(bool at_head) {
  const int size = graph_.size();
  meter_.spend(1 + size / 512);
  const auto outward = [&](int node) {
    return at_head ? graph_.predecessors(node) : graph_.successors(node);
  };
  if (outward(end_node(at_head)).empty()) return;
  const int met = path_.place(random_.pick(outward(end_node(at_head))));
  const int begin = at_head ? 0 : met + 1;
  const int end = at_head ? met : size;
  // A backbite takes the move that was picked the other way.
  const auto can_bite = [&] {
    return at_head ? graph_.has_move(path_.head(), path_[met])
                   : graph_.has_move(path_[met], path_.tail());
  };
  if (graph_.two_way() || (random_.one_in(2) && can_bite() && is_reversible(begin, end))) {
    path_.reverse(begin, end);
    return;
  }
  const int cut_off = at_head ? met + 1 : met - 1;
  if (cut_off < 0 || cut_off == size) {
    path_.rotate(0, random_.below(size), size);
    return;
  }
  const int rejoined = path_.place(random_.pick(outward(path_[cut_off])));
  if (at_head && rejoined < met) path_.rotate(0, rejoined + 1, met + 1);
  if (!at_head && rejoined > met) path_.rotate(met, rejoined, size);
}

bool TourMixer::is_reversible(int begin, int end) const {
  for (int place = begin + 1; place < end; ++place) {
    if (!graph_.has_move(path_[place], path_[place - 1])) return false;
  }
  const bool is_whole_ring = problem_.closed && end - begin == graph_.size();
  return !is_whole_ring || graph_.has_move(path_.head(), path_.tail());
}

void TourMixer::reroute() {
  const int centre = random_.below(graph_.size());
  if (!meter_.spend() || graph_.successors(centre).empty()) return;
  const int target = random_.pick(graph_.successors(centre));
  if (std::abs(path_.place(centre) - path_.place(target)) == 1) return;

  Problem question = problem_;
  const auto demand = [&](int a, int b) {
    const auto& kept = problem_.links;
    const auto is_same = [&](const auto& link) {
      return std::minmax(link.first, link.second) == std::minmax(a, b);
    };
    if (std::none_of(kept.begin(), kept.end(), is_same)) question.links.emplace_back(a, b);
  };
  demand(centre, target);
  reach_cells_around(graph_, centre, freed_);
  for (int i = 1; i < path_.size(); ++i) {
    if (!freed_.has_reached(path_[i - 1]) && !freed_.has_reached(path_[i]))
      demand(path_[i - 1], path_[i]);
  }
  SubBudget budget(meter_, work_for_a_reroute + 200 * path_.size());
  find_solutions(question, budget.meter(), [this](const Order& order) {
    reset(order);
    return false;
  });
}

}  // namespace leaper::designing
