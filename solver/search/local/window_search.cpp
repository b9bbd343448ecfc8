// The cheapest way through a window is found a move at a time, keeping for each cell only the
// cheapest way of that length that ends there. A way may not cross itself, which can make this miss
// the best, so the old way stays unless the new one is cheaper. It sees all lengths in one pass.

#include "search/local/window_search.hpp"

#include <algorithm>
#include <cassert>
#include <queue>

namespace leaper::search {
namespace {

// On a board of two colours, a strand can grow by no less.
constexpr int least_growth = 2;
// What each cell of a taut strand costs, beside its prices.
constexpr int taut_toll = 3'000;
// A cell in the priority queue takes as long as this many steps through a window.
constexpr int steps_per_queued_cell = 4;
// Added at random to each price, so that a strand wanders among ways that cost about the same.
constexpr int price_noise = 2'000;
// The gradient steers empty cells, but must never make it worth sharing one.
constexpr int most_gradient = 4'000;

}  // namespace

WindowSearch::WindowSearch(Routing& routing, const Prices& prices, Random& random)
    : routing_(routing),
      graph_(routing.graph()),
      prices_(prices),
      random_(random),
      to_end_(graph_.size()),
      spots_(graph_.size()) {}

int WindowSearch::reroute(Routing::Window window, int reward) {
  const std::span<const int> old_way = routing_.cells_of(window);
  cells_.assign(old_way.begin(), old_way.end());
  backwards_ = cells_.front() == routing_.anchor();
  if (backwards_) std::ranges::reverse(cells_);
  assert(cells_.front() != routing_.anchor());
  const int shortfall = routing_.strands()[window.strand].shortfall();
  const int moves = window.to - window.from;
  // Going round the other side of a clue can take many more moves.
  const int detour = routing_.shares_any(cells_) ? moves / 2 : 0;
  const int most_moves = moves + std::min(least_growth + detour, shortfall);
  ++searches_;
  level_ = prices_.gradient[cells_[(moves - 1) / 2]];
  marks_ = 0;
  reward_ = reward;

  survey(cells_.back(), most_moves);
  int way = cheapest_way(cells_.back(), most_moves, old_cost());
  if (way != none) {
    for (cells_.clear(); way != 0; way = ways_[way].before) cells_.push_back(ways_[way].cell);
    if (!backwards_) std::ranges::reverse(cells_);
    routing_.replace(window, cells_);
  }
  return static_cast<int>(to_end_.reached().size() + ways_.size());
}

// Dijkstra's algorithm. A cell costs the same from every side, so it is queued only once.
int WindowSearch::reroute_taut(int strand) {
  const Routing::Strand& own = routing_.strands()[strand];
  const Routing::Window whole{strand, 0, own.moves()};
  ++searches_;
  reward_ = -taut_toll;
  level_ = 0;
  for (int place = 1; place < own.moves(); ++place)
    priced(own.cells[place]).cost -= prices_.cells[own.cells[place]].congestion;

  std::priority_queue<std::pair<int, int>> nearest;  // Minus the cost, and the way.
  ways_.assign(1, {.cell = own.cells.front()});
  int way = 0;
  for (; !graph_.has_move(ways_[way].cell, own.cells.back()); nearest.pop()) {
    for (const int cell : graph_.successors(ways_[way].cell)) {
      if (routing_.is_pinned(cell) || priced(cell).way != none) continue;
      spots_[cell].way = static_cast<int>(ways_.size());
      ways_.push_back({cell, way, ways_[way].cost + std::max(1, spots_[cell].cost)});
      nearest.emplace(-ways_.back().cost, spots_[cell].way);
    }
    assert(!nearest.empty());
    way = nearest.top().second;
  }
  for (cells_.clear(); way != 0; way = ways_[way].before) cells_.push_back(ways_[way].cell);
  std::ranges::reverse(cells_);
  if (std::ssize(cells_) < own.most_moves) routing_.replace(whole, cells_);
  return steps_per_queued_cell * static_cast<int>(ways_.size());
}

// Cells that are priced 64 apart share a mark, which only forbids a few more ways.
WindowSearch::Spot& WindowSearch::priced(int cell) {
  Spot& spot = spots_[cell];
  if (spot.search == searches_) return spot;
  const auto [history, congestion] = prices_.cells[cell];
  int cost = history + congestion * routing_.visits(cell) - reward_ +
             random_.between(-price_noise, price_noise);
  cost += std::clamp(prices_.gradient[cell] - level_, -most_gradient, most_gradient);
  for (const Routing::Partner& partner : routing_.partners(cell)) {
    if (partner.cell != Graph::none) cost += prices_.links[partner.link];
  }
  return spot = {.search = searches_, .cost = cost, .mark = bit(marks_++ % word_bits)};
}

// Both cells of a link are charged for missing it, so a way that takes it gets both back.
int WindowSearch::link_refund(int from, int to) const {
  if (prices_.links.empty()) return 0;
  const int link = routing_.link_between(from, to);
  return link == Graph::none ? 0 : 2 * prices_.links[link];
}

// It also takes the old way's own visits out of the prices.
int WindowSearch::old_cost() {
  const std::span<const int> inside = std::span(cells_).subspan(1, cells_.size() - 2);
  for (const int cell : inside) priced(cell).cost -= prices_.cells[cell].congestion;
  int cost = 0;
  for (const int cell : inside) {
    cost += spots_[cell].cost + prices_.cells[cell].congestion * spots_[cell].own_visits++;
  }
  for (std::size_t place = 1; place < cells_.size(); ++place)
    cost -= link_refund(cells_[place - 1], cells_[place]);
  return cost;
}

// Finds the cells from which a strand can reach `end` in fewer than `most_moves`.
void WindowSearch::survey(int end, int most_moves) {
  to_end_.restart();
  if (end == routing_.anchor()) return;
  for (to_end_.add(end); !to_end_.done();) {
    const int cell = to_end_.next();
    if (to_end_.distance(cell) + 1 >= most_moves) break;
    for (const int before : graph_.predecessors(cell)) {
      if (!routing_.is_pinned(before)) to_end_.add(before);
    }
  }
}

// The way returned stops one move short of `end`.
int WindowSearch::cheapest_way(int end, int most_moves, int cost_to_beat) {
  const bool ends_anywhere = end == routing_.anchor();
  int best = none;
  const auto finish = [&](int way) {
    const int cost = ways_[way].cost - link_refund(ways_[way].cell, end);
    if (cost >= cost_to_beat) return;
    cost_to_beat = cost;
    best = way;
  };
  ways_.assign(1, {.cell = cells_.front()});
  int way = 0;
  for (int moves_left = most_moves; moves_left > 0; --moves_left) {
    const int longer = static_cast<int>(ways_.size());
    for (; way < longer; ++way) {
      if (ends_anywhere) finish(way);
      for (const int cell : ahead(ways_[way].cell)) {
        if (ends_anywhere ? moves_left == 1 || routing_.is_pinned(cell)
                          : to_end_.distance(cell) >= moves_left)
          continue;
        cell == end ? finish(way) : extend(way, cell);
      }
    }
    for (int fresh = longer; fresh < std::ssize(ways_); ++fresh)
      spots_[ways_[fresh].cell].way = none;
  }
  return best;
}

void WindowSearch::extend(int way, int cell) {
  Spot& spot = priced(cell);
  const Way& shorter = ways_[way];
  if ((shorter.marks & spot.mark) != 0) return;
  const Way longer{cell, way, shorter.cost + spot.cost - link_refund(shorter.cell, cell),
                   shorter.marks | spot.mark};
  if (spot.way == none) {
    spot.way = static_cast<int>(ways_.size());
    ways_.push_back(longer);
  } else if (longer.cost < ways_[spot.way].cost) {
    ways_[spot.way] = longer;
  }
}

}  // namespace leaper::search
