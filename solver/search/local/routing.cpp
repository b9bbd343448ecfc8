// The cheapest way through a window is found a move at a time, keeping for each cell only the
// cheapest way of that length that ends there. A way may not cross itself, which can make this miss
// the best, so the old way stays unless the new one is cheaper. It sees all lengths in one pass.

#include "search/local/routing.hpp"

#include <algorithm>

namespace leaper::search {
namespace {

// On a board of two colours, a strand can grow by no less.
constexpr int most_growth = 2;
// Added at random to each price, so that a strand wanders among ways that cost about the same.
constexpr int price_noise = 2'000;

}  // namespace

Routing::Routing(const Model& model)
    : model_(model),
      successors_(model.size() + 1),
      predecessors_(model.size() + 1),
      pinned_(model.size() + 1),
      spots_(model.size() + 1) {
  join_cells();
  strands_ = bare_strands();
  for (const Strand& strand : strands_) {
    for (const int end : strand.cells) pinned_[end] = 1;
  }
  visits_.assign(pinned_.begin(), pinned_.end());
  for (Strand& strand : strands_) possible_ = possible_ && lay_shortest(strand);
}

void Routing::join_cells() {
  const auto join = [&](int from, int to) {
    successors_[from].push_back(to);
    predecessors_[to].push_back(from);
  };
  for (const Link& link : model_.links()) {
    if (link.forward) join(link.a, link.b);
    if (link.backward) join(link.b, link.a);
  }
}

std::vector<Routing::Strand> Routing::bare_strands() const {
  const int anchor = model_.size();
  std::vector<Strand> strands;
  const std::vector<int>& waypoints = model_.waypoints();
  if (!waypoints.empty()) {
    strands.push_back({{anchor, waypoints.front()}, 1});
    for (std::size_t rank = 1; rank < waypoints.size(); ++rank) {
      strands.push_back({{waypoints[rank - 1], waypoints[rank]}, model_.size()});
    }
    return strands;
  }
  std::vector<int> cell_of(anchor + 2, none);
  cell_of.front() = cell_of.back() = anchor;
  for (int cell = 0; cell < anchor; ++cell) {
    const int clue = model_.clues()[cell];
    if (clue != 0) cell_of[clue] = cell;
  }
  for (int first = 0, last = 1; last < std::ssize(cell_of); ++last) {
    if (cell_of[last] == none) continue;
    strands.push_back({{cell_of[first], cell_of[last]}, last - first});
    first = last;
  }
  return strands;
}

bool Routing::lay_shortest(Strand& strand) {
  const int end = strand.cells.back();
  survey(end, strand.most_moves);
  strand.cells.pop_back();
  const auto nearer = [&](int a, int b) { return spots_[a].distance < spots_[b].distance; };
  while (true) {
    const std::vector<int>& next = successors_[strand.cells.back()];
    const auto nearest = std::min_element(next.begin(), next.end(), nearer);
    if (nearest == next.end() || spots_[*nearest].distance == far) return false;
    strand.cells.push_back(*nearest);
    if (*nearest == end) return true;
    ++visits_[*nearest];
  }
}

// Finds the cells from which a strand can reach `end` in fewer than `most_moves`.
void Routing::survey(int end, int most_moves) {
  for (const int cell : surveyed_) spots_[cell].distance = far;
  surveyed_.assign(1, end);
  spots_[end].distance = 0;
  for (std::size_t i = 0; i < surveyed_.size(); ++i) {  // NOLINT(modernize-loop-convert): grows.
    const int distance = spots_[surveyed_[i]].distance + 1;
    if (distance >= most_moves) break;
    for (const int cell : predecessors_[surveyed_[i]]) {
      if (spots_[cell].distance != far || pinned_[cell] != 0) continue;
      spots_[cell].distance = distance;
      surveyed_.push_back(cell);
    }
  }
}

int Routing::reroute(Window window, const std::vector<Price>& prices, int reward, Random& random) {
  Strand& strand = strands_[window.strand];
  const int start = strand.cells[window.from];
  const int end = strand.cells[window.to];
  const int most_moves = window.to - window.from + std::min(most_growth, strand.shortfall());
  const std::span<const int> old_way(&strand.cells[window.from + 1], &strand.cells[window.to]);
  for (const int cell : old_way) --visits_[cell];
  survey(end, most_moves);
  int marks = 0;
  for (const int cell : surveyed_) {
    spots_[cell].cost = prices[cell].rent + prices[cell].fine * visits_[cell] - reward +
                        random.between(-price_noise, price_noise);
    spots_[cell].mark = bit(marks++ % word_bits);
  }
  int old_cost = 0;
  for (auto cell = old_way.begin(); cell != old_way.end(); ++cell) {
    const auto repeats = static_cast<int>(std::count(old_way.begin(), cell, *cell));
    old_cost += spots_[*cell].cost + prices[*cell].fine * repeats;
  }
  if (const std::optional<int> way = cheapest_way(start, end, most_moves, old_cost)) {
    window.to = lay_way(*way, window);
  }
  for (int place = window.from + 1; place < window.to; ++place) ++visits_[strand.cells[place]];
  return static_cast<int>(surveyed_.size() + ways_.size());
}

// Returns the place at which the window now ends.
int Routing::lay_way(int way, Window window) {
  std::vector<int>& cells = strands_[window.strand].cells;
  int end = window.from + 1;
  for (int part = way; part != 0; part = ways_[part].before) ++end;
  const auto inside = cells.begin() + window.from + 1;
  if (end > window.to) cells.insert(inside, end - window.to, none);
  if (end < window.to) cells.erase(inside, inside + (window.to - end));
  for (int place = end - 1; way != 0; way = ways_[way].before) cells[place--] = ways_[way].cell;
  return end;
}

// The way returned stops one move short of `end`.
std::optional<int> Routing::cheapest_way(int start, int end, int most_moves, int cost_to_beat) {
  std::optional<int> best;
  ways_.assign(1, {.cell = start});
  int way = 0;
  for (int moves_left = most_moves; moves_left > 0; --moves_left) {
    const int longer = static_cast<int>(ways_.size());
    for (; way < longer; ++way) {
      for (const int cell : successors_[ways_[way].cell]) {
        if (spots_[cell].distance >= moves_left) continue;
        if (cell != end) {
          extend(way, cell);
        } else if (ways_[way].cost < cost_to_beat) {
          cost_to_beat = ways_[way].cost;
          best = way;
        }
      }
    }
    for (int fresh = longer; fresh < std::ssize(ways_); ++fresh)
      spots_[ways_[fresh].cell].way = none;
  }
  return best;
}

// Cells 64 apart in the survey share a mark, which only forbids a few more ways.
void Routing::extend(int way, int cell) {
  Spot& spot = spots_[cell];
  if ((ways_[way].marks & spot.mark) != 0) return;
  const Way longer{cell, way, ways_[way].cost + spot.cost, ways_[way].marks | spot.mark};
  if (spot.way == none) {
    spot.way = static_cast<int>(ways_.size());
    ways_.push_back(longer);
  } else if (longer.cost < ways_[spot.way].cost) {
    ways_[spot.way] = longer;
  }
}

std::vector<int> Routing::numbers() const {
  std::vector<int> of_cell(model_.size() + 1);
  int number = 0;
  for (const Strand& strand : strands_) {
    for (int place = 1; place <= strand.moves(); ++place) of_cell[strand.cells[place]] = ++number;
  }
  of_cell.pop_back();
  return of_cell;
}

}  // namespace leaper::search
