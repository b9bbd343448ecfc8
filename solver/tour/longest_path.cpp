// Posa's rotations find long paths, and branch and bound proves that none is longer. Mostly a bound
// does so first. A path lies in one component and alternates between its colours, and its edges are
// a 2-matching: at most two at a node.

#include "tour/longest_path.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "search/engine.hpp"

namespace leaper {
namespace {

constexpr int no_colour = -1;
// The flow takes more than linear time, so a larger part is bounded by its colours alone.
constexpr int most_cells_to_match = 3'000;
constexpr int steps_per_cell_between_restarts = 60;
constexpr int odds_of_a_step_back = 16;
constexpr int cells_turned_per_unit = 64;

}  // namespace

LongestPath::LongestPath(const Problem& problem, Meter& meter)
    : problem_(problem),
      graph_(*problem.graph),
      meter_(meter),
      part_bounds_(problem.size()),
      colours_(problem.size()),
      wandering_(problem.size()),
      branching_(problem.size()),
      search_(problem.size()) {
  survey();
}

void LongestPath::survey() {
  const Graph& edges = graph_.undirected();
  std::vector<bool> is_surveyed(graph_.size());
  for (int root = 0; root < graph_.size(); ++root) {
    if (is_surveyed[root]) continue;
    bool has_odd_cycle = false;
    for (search_.restart(root); !search_.done();) {
      const int node = search_.next();
      for (const Graph::Arc& arc : edges.arcs(node)) {
        if (!search_.add(arc.to))
          has_odd_cycle |= search_.distance(arc.to) == search_.distance(node);
      }
    }
    const std::vector<int> nodes(search_.reached().begin(), search_.reached().end());
    const auto has = [&](std::optional<int> end) { return !end || search_.has_reached(*end); };
    for (const int node : nodes)
      colours_[node] = has_odd_cycle ? no_colour : search_.distance(node) % 2;
    const int bound = has(problem_.from) && has(problem_.to) ? bound_of_part(nodes) : 0;
    for (const int node : nodes) {
      is_surveyed[node] = true;
      part_bounds_[node] = bound;
    }
    bound_ = std::max(bound_, bound);
  }
}

int LongestPath::bound_of_part(std::span<const int> nodes) {
  const int size = static_cast<int>(nodes.size());
  if (size == 1) return problem_.closed ? 0 : 1;
  int edges = size;
  if (size <= most_cells_to_match) {
    edges = most_edges(nodes);
  } else if (colours_[nodes[0]] != no_colour) {
    const auto dark = std::ranges::count(nodes, 1, [&](int node) { return colours_[node]; });
    edges = 2 * static_cast<int>(std::min<std::ptrdiff_t>(dark, size - dark));
  }
  // A cycle of two cells takes its one edge twice.
  return even_if_needed(std::min(size, problem_.closed ? std::max(edges, 2) : edges + 1), nodes[0]);
}

// The colours of the ends decide whether a path has an even number of nodes.
int LongestPath::even_if_needed(int length, int node) const {
  if (colours_[node] == no_colour) return length;
  if (problem_.closed) return length - length % 2;
  if (!problem_.from || !problem_.to) return length;
  return length - (length + colours_[*problem_.from] + colours_[*problem_.to] + 1) % 2;
}

// Half the greatest flow in which each node sends two units and takes two, one along each arc.
int LongestPath::most_edges(std::span<const int> nodes) {
  const Graph& edges = graph_.undirected();
  const auto is_end = [&](int node) { return node == problem_.from || node == problem_.to; };
  const auto room = [&](int node) { return !problem_.closed && is_end(node) ? 1U : 2U; };
  std::unordered_map<int, std::vector<int>> senders;
  std::unordered_map<int, std::pair<int, int>> reached_by;  // The node that would take its place.
  const auto augment = [&](int source) {
    for (search_.restart(source); !search_.done() && meter_.spend();) {
      int node = search_.next();
      for (const Graph::Arc& arc : edges.arcs(node)) {
        std::vector<int>& own = senders[arc.to];
        if (std::ranges::count(own, node) > 0) continue;
        if (own.size() < room(arc.to)) {
          for (own.push_back(node); node != source; node = reached_by[node].first) {
            const auto [other, target] = reached_by[node];
            *std::ranges::find(senders[target], node) = other;
          }
          return true;
        }
        for (const int sender : own) {
          if (search_.add(sender)) reached_by[sender] = {node, arc.to};
        }
      }
    }
    return meter_.exhausted();  // The bound must hold even then.
  };
  int flow = 0;
  for (const int node : nodes) {
    for (unsigned unit = 0; unit < room(node) && augment(node); ++unit) ++flow;
  }
  return flow / 2;
}

void LongestPath::rule_out(int length) {
  bound_ = 0;
  for (int node = 0; node < graph_.size(); ++node) {
    if (part_bounds_[node] >= length) part_bounds_[node] = even_if_needed(length - 1, node);
    bound_ = std::max(bound_, part_bounds_[node]);
  }
}

void LongestPath::offer(std::span<const int> path) {
  if (path.size() <= best_.size() || problem_.to.value_or(path.back()) != path.back()) return;
  if (problem_.closed && !graph_.has_move(path.back(), path.front())) return;
  best_.assign(path.begin(), path.end());
  meter_.spend(path.size() / cells_turned_per_unit);
  meter_.set_progress({"cells", best_.size(), static_cast<std::uint64_t>(bound_)});
}

void LongestPath::run(std::uint64_t work) {
  for (const Turn turn(meter_, work / 2); !turn.is_over() && !is_settled();) rotate_and_extend();
  for (const Turn turn(meter_, work / 2); !turn.is_over() && !is_settled();) branch();
}

bool LongestPath::may_start(int node) const {
  return problem_.from.value_or(node) == node && part_bounds_[node] > std::ssize(best_);
}

int LongestPath::warnsdorff_rank(int node, const RotatingPath& path) const {
  if (node == problem_.to) return graph_.size();
  const auto is_free = [&](int next) { return path.place(next) == RotatingPath::absent; };
  const int ways = static_cast<int>(std::ranges::count_if(graph_.successors(node), is_free));
  return ways == 0 ? graph_.size() - 1 : ways;  // A dead end would end the path.
}

void LongestPath::rotate_and_extend() {
  RotatingPath& path = wandering_;
  meter_.spend();
  if (--steps_left_ < 0 || path.size() == 0) {
    while (path.size() > 0) path.pop_back();
    const int start = problem_.from.value_or(random_.below(graph_.size()));
    if (may_start(start)) path.push_back(start);
    steps_left_ = std::int64_t{steps_per_cell_between_restarts} * part_bounds_[start];
    return;
  }
  const std::span<const int> nodes = path.nodes();
  const std::span<const int> ahead = graph_.successors(path.tail());
  std::optional<int> next;
  for (const int node : ahead) {
    if (path.place(node) != RotatingPath::absent) {
      if (problem_.closed && !problem_.from) offer(nodes.subspan(path.place(node)));
    } else if (!next || warnsdorff_rank(node, path) < warnsdorff_rank(*next, path)) {
      next = node;
    }
  }
  const bool extends = next && (graph_.two_way() || !random_.one_in(odds_of_a_step_back));
  if (!extends || problem_.closed || problem_.to) offer(nodes);
  if (extends) return path.push_back(*next);
  if (!graph_.two_way() || ahead.size() < 2 || random_.one_in(odds_of_a_step_back)) {
    // It leaves the dead end for good only if it turns before it can step back in.
    do {
      path.pop_back();
    } while (path.size() > 1 && random_.one_in(2));
    if (!graph_.two_way() || path.size() < 2) return;
  }
  if (!problem_.from && random_.one_in(odds_of_a_step_back)) {
    meter_.spend(path.reverse(0, path.size()) / cells_turned_per_unit);
  }
  const int pivot = random_.pick(graph_.successors(path.tail()));
  if (path.place(pivot) == RotatingPath::absent) return;
  meter_.spend(path.backbite_tail(pivot) / cells_turned_per_unit);
}

// A cycle without given ends is searched for only from its least node.
void LongestPath::branch() {
  meter_.spend();
  if (branches_.empty() && next_start_ == graph_.size()) {
    bound_ = static_cast<int>(best_.size());
    return;
  }
  if (!branches_.empty() && branches_.back().untried.empty()) {
    branches_.pop_back();
    return branching_.pop_back();
  }
  const int node = branches_.empty() ? next_start_++ : branches_.back().untried.back();
  if (!branches_.empty()) branches_.back().untried.pop_back();
  if (!may_start(branches_.empty() ? node : branching_.head())) return;
  branching_.push_back(node);
  offer(branching_.nodes());
  std::vector<int>& untried = branches_.emplace_back(Branch{node}).untried;
  const int first = problem_.closed && !problem_.from && !problem_.to ? branching_.head() : 0;
  if (node == problem_.to) return;
  if (even_if_needed(branching_.size() + most_to_come(first), node) <= std::ssize(best_)) return;
  for (const int next : graph_.successors(node)) {
    if (search_.has_reached(next) && next != node) untried.push_back(next);
  }
  std::ranges::stable_sort(untried, std::greater(),
                           [&](int next) { return warnsdorff_rank(next, branching_); });
}

// How many more nodes the branching path could take, of those from `first` on. It leaves in search_
// those that it can reach. One with a single neighbour left can only be the last.
int LongestPath::most_to_come(int first) {
  const int tail = branching_.tail();
  const auto is_free = [&](int node) {
    return node >= first && branching_.place(node) == RotatingPath::absent;
  };
  const auto is_usable = [&](const Graph::Arc& arc) {
    return is_free(arc.to) || arc.to == tail || (problem_.closed && arc.to == branching_.head());
  };
  std::array<int, 2> passable{};  // Of the tail's colour, and of the other.
  std::array<int, 2> dead_ends{};
  bool can_finish = !problem_.closed && !problem_.to;
  for (search_.restart(tail); !search_.done();) {
    const int node = search_.next();
    for (const int next : graph_.successors(node)) {
      if (is_free(next)) search_.add(next);
    }
    if (node == tail) continue;
    const bool closes = problem_.closed && graph_.has_move(node, branching_.head());
    can_finish |= problem_.to ? node == problem_.to : closes;
    const bool is_dead_end = std::ranges::count_if(graph_.undirected().arcs(node), is_usable) < 2;
    const int side = search_.distance(node) % 2;
    if (!is_dead_end || (closes && branching_.size() == 1)) {
      ++passable[side];
    } else if (!problem_.closed) {
      dead_ends[side] = 1;
    }
  }
  meter_.spend(search_.reached().size() / 4);
  if (!can_finish) return -branching_.size();
  const int all = passable[0] + passable[1] + std::max(dead_ends[0], dead_ends[1]);
  if (colours_[tail] == no_colour) return all;
  return std::min({all, 2 * (passable[1] + dead_ends[1]), 2 * (passable[0] + dead_ends[0]) + 1});
}

}  // namespace leaper
