#include "search/local/routing.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace leaper::search {

Routing::Routing(const Problem& problem, const CycleReduction& reduction)
    : problem_(problem),
      reduction_(reduction),
      pinned_(problem.size() + 1),
      visits_(problem.size() + 1),
      visitors_(problem.size() + 1),
      partners_(problem.size() + 1),
      link_uses_(problem.links.size()),
      faults_(problem.size()),
      listed_(problem.size(), 1) {
  std::iota(faults_.begin(), faults_.end(), 0);
  add_links();
  add_bare_strands();
  for (int strand = 0; strand < std::ssize(strands_); ++strand) {
    const int start = strands_[strand].cells.front();
    ++visits_[start];
    visitors_[start].push_back(strand);
    count({strand, 0, 1}, 1);
  }
  restart();
}

void Routing::restart() {
  BreadthFirst search(problem_.size());
  for (int strand = 0; strand < std::ssize(strands_) && possible_; ++strand) {
    possible_ = lay_shortest(strand, search);
  }
}

void Routing::add_links() {
  const std::vector<int>& waypoints = problem_.waypoints;
  for (int link = 0; link < std::ssize(problem_.links); ++link) {
    const auto [a, b] = problem_.links[link];
    // No strand makes the move that closes a tour of waypoints.
    const bool closes = problem_.closed && !waypoints.empty() &&
                        std::minmax(a, b) == std::minmax(waypoints.front(), waypoints.back());
    if (closes || link_between(a, b) != Graph::none) {
      link_uses_[link] = 1;
      continue;
    }
    for (const auto& [cell, other] : {std::pair(a, b), std::pair(b, a)}) {
      Partner& partner = partners_[cell][partners_[cell][0].cell == Graph::none ? 0 : 1];
      if (partner.cell != Graph::none) possible_ = false;
      partner = {other, link};
    }
  }
}

void Routing::add_bare_strands() {
  const std::vector<int>& waypoints = problem_.waypoints;
  if (!has_exact_lengths()) {
    strands_.push_back({{anchor(), waypoints.front()}, 1});
    for (std::size_t rank = 1; rank < waypoints.size(); ++rank) {
      strands_.push_back({{waypoints[rank - 1], waypoints[rank]}, problem_.size()});
    }
    strands_.push_back({{waypoints.back(), anchor()}, 1});
  } else {
    std::vector<int> holders(reduction_.size() + 2, Graph::none);
    holders.front() = holders.back() =
        reduction_.has_imaginary_anchor() ? anchor() : reduction_.anchor();
    for (int cell = 0; cell < reduction_.size(); ++cell) {
      const int clue = reduction_.clues()[cell];
      if (clue != CycleReduction::blank) holders[clue] = reduction_.node_of(cell);
    }
    for (int first = 0, last = 1; last < std::ssize(holders); ++last) {
      if (holders[last] == Graph::none) continue;
      strands_.push_back({{holders[first], holders[last]}, last - first});
      first = last;
    }
  }
  for (const Strand& strand : strands_) pinned_[strand.cells.front()] = 1;
}

bool Routing::lay_shortest(int strand, BreadthFirst& search) {
  const int start = strands_[strand].cells.front();
  const int end = strands_[strand].cells.back();
  const Window whole{strand, 0, strands_[strand].moves()};
  if (start == anchor() || end == anchor()) {
    replace(whole, start == end ? std::vector{0} : std::vector<int>());
    return true;
  }

  const std::span<const int> first_steps = graph().successors(start);
  const auto is_next = [&](int cell) { return std::ranges::binary_search(first_steps, cell); };
  int cell = end;
  for (search.restart(end); !search.done() && !is_next(cell = search.next());) {
    for (const int before : graph().predecessors(cell)) {
      if (!is_pinned(before)) search.add(before);
    }
  }
  if (!is_next(cell) || search.distance(cell) >= strands_[strand].most_moves) return false;
  std::vector<int> way;
  const auto distance = [&](int node) { return search.distance(node); };
  for (; cell != end; cell = std::ranges::min(graph().successors(cell), {}, distance))
    way.push_back(cell);
  replace(whole, way);
  return true;
}

void Routing::count(Window window, int change) {
  const std::span<const int> cells = cells_of(window);
  for (std::size_t place = 1; place < cells.size() && !link_uses_.empty(); ++place) {
    const int link = link_between(cells[place - 1], cells[place]);
    if (link != Graph::none) link_uses_[link] += change;
  }
  for (const int cell : cells.subspan(1, cells.size() - 2)) {
    auto& visitors = visitors_[cell];
    if (change > 0) {
      visitors.push_back(window.strand);
    } else {
      *std::ranges::find(visitors, window.strand) = visitors.back();
      visitors.pop_back();
    }
    visits_[cell] += change;
    if (std::exchange(listed_[cell], 1) == 0) faults_.push_back(cell);
  }
}

void Routing::replace(Window window, std::span<const int> cells) {
  count(window, -1);
  std::vector<int>& own = strands_[window.strand].cells;
  const auto inside = own.begin() + window.from + 1;
  const int growth = static_cast<int>(cells.size()) - (window.to - window.from - 1);
  std::ranges::copy(cells, growth > 0 ? own.insert(inside, growth, Graph::none)
                                      : own.erase(inside, inside - growth));
  window.to += growth;
  count(window, 1);
  assert(strands_[window.strand].shortfall() >= 0);
}

const std::vector<int>& Routing::faults() {
  std::erase_if(faults_, [&](int cell) {
    listed_[cell] = static_cast<char>(visits_[cell] != 1);
    return visits_[cell] == 1;
  });
  return faults_;
}

void Routing::adopt(const Order& solution) {
  Order cycle = solution;
  if (reduction_.has_imaginary_anchor()) {
    cycle.push_back(anchor());
  } else {
    std::rotate(cycle.begin(), std::ranges::find(cycle, reduction_.anchor()) + 1, cycle.end());
  }
  auto next = cycle.begin();
  for (int strand = 0; strand < std::ssize(strands_); ++strand) {
    const auto end = std::find(next, cycle.end(), strands_[strand].cells.back());
    replace({strand, 0, strands_[strand].moves()}, {next, end});
    next = end + 1;
  }
}

Order Routing::order() const {
  std::vector<int> numbers(reduction_.size());
  int number = 0;
  for (const Strand& strand : strands_) {
    for (const int cell : std::span(strand.cells).subspan(1)) {
      if (number < reduction_.size()) numbers[reduction_.cell_of(cell)] = ++number;
    }
  }
  return reduction_.order(numbers);
}

}  // namespace leaper::search
