// Each technique of docs/techniques.md, stated a second time. Each looks at one cell.

#include <algorithm>
#include <map>
#include <utility>

#include "support/player_passages.hpp"
#include "support/player_sheet.hpp"

namespace leaper::test {
namespace {

using Mark = Pencilling::Kind;
using Sheet = PlayerSheet;

bool has_item(const std::vector<int>& items, int item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

void by_neighbour(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int side : {-1, 1}) {
    for (const int other : sheet.ways(cell, -side)) {
      if (sheet.number_in(other) == 0 || sheet.ways(other, side).size() > 1) continue;
      found.insert({Mark::place, cell, sheet.beside(sheet.number_in(other), side)});
    }
  }
}

void by_between(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int before : sheet.ways(cell, -1)) {
    if (sheet.number_in(before) == 0) continue;
    const int number = sheet.beside(sheet.number_in(before), 1);
    const int after = sheet.cell_of(sheet.beside(number, 1));
    if (after == -1) continue;
    std::vector<int> cells = sheet.ways(before, 1);
    std::erase_if(cells, [&](int each) { return !sheet.is_open(each, after); });
    if (cells == std::vector{cell}) found.insert({Mark::place, cell, number});
  }
}

template <std::size_t longest>
void by_reach(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int number : sheet.numbers_at(cell)) {
    if (sheet.places_of(number).size() > 1 || sheet.stretch_of(number).size() > longest) continue;
    found.insert({Mark::place, cell, number});
  }
}

void by_only_number(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = sheet.numbers_at(cell);
  if (numbers.size() == 1) found.insert({Mark::place, cell, numbers[0]});
}

void by_dead_end(const Sheet& sheet, int cell, Pencillings& found) {
  const bool can_pass = sheet.ways(cell, 0).size() > 1 && !sheet.ways(cell, 1).empty() &&
                        !sheet.ways(cell, -1).empty();
  if (!can_pass) by_only_number(sheet, cell, found);
}

void by_two_ways(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> ways = sheet.ways(cell, 0);
  if (ways.size() != 2 || sheet.may_end(cell, -1) || sheet.may_end(cell, 1)) return;
  for (const int other : ways) found.insert({Mark::join, cell, other});
}

void by_one_way(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int side : {-1, 1}) {
    const std::vector<int> ways = sheet.ways(cell, side);
    if (ways.size() != 1 || sheet.may_end(cell, side)) continue;
    found.insert({Mark::lead, side > 0 ? cell : ways[0], side > 0 ? ways[0] : cell});
  }
}

void by_loop(const Sheet& sheet, int cell, Pencillings& found) {
  if (sheet.joins(cell).size() != 1) return;
  const std::vector<int> line = sheet.line_from(cell);
  if (line.size() > 2 && !(sheet.is_closed() && std::ssize(line) == sheet.size())) {
    found.insert({Mark::cut, cell, line.back()});
  }
}

void by_mismatch(const Sheet& sheet, int cell, Pencillings& found) {
  const auto can_lead = [&](int from, int to) {
    const std::vector<int> numbers = sheet.numbers_at(from);
    return std::any_of(numbers.begin(), numbers.end(), [&](int number) {
      const int next = sheet.beside(number, 1);
      return next != 0 && sheet.reaches(next, to) && sheet.can_move(from, to, number);
    });
  };
  for (const int other : sheet.ways(cell, 0)) {
    if (!can_lead(cell, other) && !can_lead(other, cell)) found.insert({Mark::cut, cell, other});
  }
}

void by_number_pair(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = sheet.numbers_at(cell);
  for (const int first : numbers) {
    const std::vector<int> places = sheet.places_of(first);
    for (const int second : numbers) {
      if (second == first || places.size() != 2 || sheet.places_of(second) != places) continue;
      for (const int other : numbers) {
        if (other != first && other != second) found.insert({Mark::strike, cell, other});
      }
    }
  }
}

void by_cell_pair(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = sheet.numbers_at(cell);
  for (int twin = 0; numbers.size() == 2 && twin < sheet.size(); ++twin) {
    if (twin == cell || sheet.numbers_at(twin) != numbers) continue;
    for (const int number : numbers) {
      for (const int other : sheet.places_of(number)) {
        if (other != cell && other != twin) found.insert({Mark::strike, other, number});
      }
    }
  }
}

constexpr std::size_t longest_surveyed = 10;

/// The cells that routes which have `number` in `cell` can give to each number of its stretch, on
/// one side. They keep off `avoided`.
std::map<int, std::set<int>> routes_from(const Sheet& sheet, std::set<int> cells, int number,
                                         int side, int avoided = -1) {
  const std::set<int> stretch = sheet.stretch_of(number);
  std::map<int, std::set<int>> layers;
  while (stretch.contains(number) && !layers.contains(number)) {
    cells.erase(avoided);
    layers[number] = std::exchange(cells, {});
    const int next = sheet.beside(number, side);
    for (const int cell : layers[number]) {
      for (const int other : sheet.around(cell)) {
        if (next == 0 || !sheet.reaches(next, other)) continue;
        if (side > 0 ? sheet.can_move(cell, other, number) : sheet.can_move(other, cell, next)) {
          cells.insert(other);
        }
      }
    }
    number = next;
  }
  return layers;
}

void by_bottleneck(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = sheet.numbers_at(cell);
  for (const int number : sheet.number_in(cell) == 0 ? numbers : std::vector<int>()) {
    const std::set<int> stretch = sheet.stretch_of(number);
    if (stretch.size() > longest_surveyed) continue;
    const bool is_cut_off = std::any_of(stretch.begin(), stretch.end(), [&](int first) {
      const std::vector<int> places = sheet.places_of(first);
      const auto layers = routes_from(sheet, {places.begin(), places.end()}, first, 1, cell);
      return std::any_of(layers.begin(), layers.end(),
                         [](const auto& layer) { return layer.second.empty(); });
    });
    if (!is_cut_off) continue;
    int own_count = 0;
    for (const int other : numbers) {
      if (stretch.contains(other)) ++own_count;
      if (!stretch.contains(other)) found.insert({Mark::strike, cell, other});
    }
    if (own_count == 1) found.insert({Mark::place, cell, number});
  }
}

void by_only_stretch(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = sheet.numbers_at(cell);
  if (sheet.number_in(cell) != 0 || numbers.empty()) return;
  const std::set<int> stretch = sheet.stretch_of(numbers[0]);
  if (stretch.size() > longest_surveyed) return;
  if (!std::includes(stretch.begin(), stretch.end(), numbers.begin(), numbers.end())) return;
  std::map<int, std::set<int>> passed;
  for (const int number : numbers) {
    for (const int side : {-1, 1}) {
      for (auto& [each, cells] : routes_from(sheet, {cell}, number, side))
        passed[each].merge(cells);
    }
  }
  for (const int number : stretch) {
    for (const int other : sheet.places_of(number)) {
      if (!passed[number].contains(other)) found.insert({Mark::strike, other, number});
    }
  }
}

void by_ends(const Sheet& sheet, int cell, Pencillings& found) {
  if (sheet.waypoint(cell) == 0) found.insert({Mark::place, cell, 1});
  if (sheet.waypoint(cell) == sheet.waypoint_count() - 1) {
    found.insert({Mark::place, cell, sheet.size()});
  }
}

void by_order(const Sheet& sheet, int cell, Pencillings& found) {
  const int own = sheet.nearest_waypoint(cell);
  for (const int other : sheet.ways(cell, 0)) {
    const int rank = sheet.nearest_waypoint(other);
    if (sheet.is_joined(cell, other) || own == -1 || rank == -1) continue;
    if (sheet.skips_waypoints(own, rank)) found.insert({Mark::cut, cell, other});
  }
}

void by_gate(const Sheet& sheet, int start, Pencillings& found) {
  const int rank = sheet.waypoint(start);
  if (rank == -1 || rank == sheet.waypoint_count() - 1) return;
  const auto connects = [&](int barred_from, int barred_to) {
    std::vector<int> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const int to : sheet.ways(reached[next], 1)) {
        if (reached[next] == barred_from && to == barred_to) continue;
        if (sheet.waypoint(to) == rank + 1) return true;
        if (sheet.waypoint(to) == -1 && !has_item(reached, to)) reached.push_back(to);
      }
    }
    return false;
  };
  for (int from = 0; from < sheet.size(); ++from) {
    for (const int to : sheet.ways(from, 1)) {
      if (!connects(from, to)) found.insert({Mark::lead, from, to});
    }
  }
}

std::vector<int> allowed_and_missing(const Sheet& sheet, int cell) {
  std::vector<int> numbers;
  for (int number = 1; number <= sheet.size() && sheet.number_in(cell) == 0; ++number) {
    if (sheet.cell_of(number) == -1 && sheet.allows(cell, number)) numbers.push_back(number);
  }
  return numbers;
}

void by_allowed_cell(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int number : allowed_and_missing(sheet, cell)) {
    int count = 0;
    for (int other = 0; other < sheet.size(); ++other) {
      if (sheet.number_in(other) == 0 && sheet.allows(other, number)) ++count;
    }
    if (count == 1) found.insert({Mark::place, cell, number});
  }
}

void by_allowed_number(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> numbers = allowed_and_missing(sheet, cell);
  if (numbers.size() == 1) found.insert({Mark::place, cell, numbers[0]});
}

void by_parity(const Sheet& sheet, int cell, Pencillings& found) {
  for (const int other : sheet.ways(cell, 0)) {
    std::set<int> remainders;
    for (int number = 1; number <= sheet.size(); ++number) {
      if (sheet.allows(cell, number) || sheet.allows(other, number)) remainders.insert(number % 2);
    }
    if (sheet.is_closed() && sheet.size() % 2 == 1) remainders.insert(0);
    if (remainders.size() == 1) found.insert({Mark::cut, cell, other});
  }
}

/// Whether some manner of a move lets `mover` make it, if each cell holds one of numbers_of(cell).
template <typename NumbersOf>
bool could_move(const Sheet& sheet, int from, int to, int mover, const NumbersOf& numbers_of) {
  const auto can_be = [&](int cell, int side) {
    const std::vector<int> numbers = numbers_of(cell);
    return std::any_of(numbers.begin(), numbers.end(),
                       [&](int number) { return (number - mover) * side > 0; });
  };
  const std::vector<Sheet::Manner>& manners = sheet.manners(from, to);
  return std::any_of(manners.begin(), manners.end(), [&](const Sheet::Manner& manner) {
    return (manner.earlier == -1 || can_be(manner.earlier, -1)) &&
           std::all_of(manner.later.begin(), manner.later.end(),
                       [&](int cell) { return can_be(cell, 1); });
  });
}

void by_blocked(const Sheet& sheet, int cell, Pencillings& found) {
  const int number = sheet.number_in(cell);
  const auto reach = [&](int each) { return sheet.numbers_at(each); };
  if (number == 0) return;
  for (const int to : sheet.ways(cell, 1)) {
    if (could_move(sheet, cell, to, number, reach)) continue;
    found.insert({Mark::strike, to, sheet.beside(number, 1)});
  }
  for (const int from : sheet.ways(cell, -1)) {
    const int mover = sheet.beside(number, -1);
    if (!could_move(sheet, from, cell, mover, reach)) found.insert({Mark::strike, from, mover});
  }
}

/// A number in a cell that is passed or hopped over would leave a known move no way to be made.
void by_passing(const Sheet& sheet, int cell, Pencillings& found) {
  const std::vector<int> movers = sheet.numbers_at(cell);
  for (const int to : sheet.joins(cell)) {
    if (sheet.is_open(to, cell)) continue;
    std::set<int> over;
    for (const Sheet::Manner& manner : sheet.manners(cell, to)) {
      over.insert(manner.later.begin(), manner.later.end());
      if (manner.earlier != -1) over.insert(manner.earlier);
    }
    for (const int passed : over) {
      for (const int number : sheet.numbers_at(passed)) {
        const auto reach = [&](int each) {
          return each == passed ? std::vector{number} : sheet.numbers_at(each);
        };
        const auto moves = [&](int mover) { return could_move(sheet, cell, to, mover, reach); };
        if (std::none_of(movers.begin(), movers.end(), moves)) {
          found.insert({Mark::strike, passed, number});
        }
      }
    }
  }
}

}  // namespace

Pencillings findings(std::string_view technique, const PlayerSheet& sheet, int cell) {
  static const std::map<std::string_view, void (*)(const Sheet&, int, Pencillings&)> table{
      {"neighbour", by_neighbour},
      {"between", by_between},
      {"reach", by_reach<3>},
      {"long-reach", by_reach<max_numbered_cells>},
      {"only-number", by_only_number},
      {"dead-end", by_dead_end},
      {"two-ways", by_two_ways},
      {"one-way", by_one_way},
      {"loop", by_loop},
      {"mismatch", by_mismatch},
      {"number-pair", by_number_pair},
      {"cell-pair", by_cell_pair},
      {"bottleneck", by_bottleneck},
      {"only-stretch", by_only_stretch},
      {"ends", by_ends},
      {"order", by_order},
      {"gate", by_gate},
      {"way-pair", by_way_pair},
      {"rim", by_rim},
      {"crossing", by_crossing},
      {"allowed-cell", by_allowed_cell},
      {"allowed-number", by_allowed_number},
      {"parity", by_parity},
      {"blocked", by_blocked},
      {"clear-path", by_passing},
      {"hurdle", by_passing}};
  Pencillings found;
  table.at(technique)(sheet, cell, found);
  return found;
}

}  // namespace leaper::test
