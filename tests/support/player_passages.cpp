// way-pair, crossing and rim, stated a second time. A crossing is proved here with no geometry, by
// trying every route.

#include "support/player_passages.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leaper::test {
namespace {

using Cells = std::vector<int>;

Cells unjoined_ways(const PlayerSheet& sheet, int cell) {
  Cells ways = sheet.ways(cell, 0);
  std::erase_if(ways, [&](int other) { return sheet.is_joined(cell, other); });
  return ways;
}

bool may_be_an_end(const PlayerSheet& sheet, int cell) {
  return sheet.may_end(cell, -1) || sheet.may_end(cell, 1);
}

bool has_number_between(const PlayerSheet& sheet, int a, int cell, int b) {
  const auto runs = [&](int from, int to) {
    const Cells numbers = sheet.numbers_at(cell);
    return sheet.is_open(from, cell) && sheet.is_open(cell, to) &&
           std::any_of(numbers.begin(), numbers.end(), [&](int number) {
             const int before = sheet.beside(number, -1);
             const int after = sheet.beside(number, 1);
             return before != 0 && after != 0 && sheet.reaches(before, from) &&
                    sheet.reaches(after, to);
           });
  };
  return runs(a, b) || runs(b, a);
}

/// Whether a line, or a lone cell, can be joined to `a` at its front and to `b` at its back.
bool can_extend(const PlayerSheet& sheet, int a, const Cells& line, int b) {
  const Cells onward = sheet.line_from(a);
  if (onward.back() == b) return sheet.is_closed() && line.size() + onward.size() == sheet.size();
  const int first = sheet.nearest_waypoint(a);
  const int second = sheet.nearest_waypoint(b);
  const bool skips = sheet.nearest_waypoint(line.front()) == -1 && first != -1 && second != -1 &&
                     sheet.skips_waypoints(first, second);
  const bool has_direction = (sheet.is_open(a, line.front()) && sheet.is_open(line.back(), b)) ||
                             (sheet.is_open(b, line.back()) && sheet.is_open(line.front(), a));
  return a != b && !skips && has_direction &&
         (line.size() > 1 || has_number_between(sheet, a, line.front(), b));
}

/// Tries each choice of one or two more joins at a cell.
template <typename Fits>
void try_choices(const PlayerSheet& sheet, int cell, bool takes_two, Pencillings& found,
                 const Fits& fits) {
  const Cells ways = unjoined_ways(sheet, cell);
  std::vector<Cells> left;
  for (const int a : ways) {
    if (!takes_two && fits(Cells{a})) left.push_back({a});
    for (const int b : ways) {
      if (takes_two && a < b && can_extend(sheet, a, {cell}, b) && fits(Cells{a, b})) {
        left.push_back({a, b});
      }
    }
  }
  for (const int other : ways) {
    const auto uses = std::count_if(left.begin(), left.end(), [&](const Cells& choice) {
      return choice.front() == other || choice.back() == other;
    });
    if (uses == 0) {
      found.insert({Pencilling::Kind::cut, cell, other});
    } else if (takes_two && uses == std::ssize(left)) {
      found.insert({Pencilling::Kind::join, cell, other});
    }
  }
}

/// Routes from each waypoint to the next that pass no other.
class LegRoutes {
 public:
  explicit LegRoutes(const PlayerSheet& sheet)
      : sheet_(sheet), starts_(sheet.waypoint_count()), is_used_(sheet.size()) {
    for (int cell = 0; cell < sheet.size(); ++cell) {
      exits_.push_back(sheet.ways(cell, 1));
      if (sheet.waypoint(cell) != -1) starts_[sheet.waypoint(cell)] = cell;
    }
  }

  /// Whether each leg has a route, and every two have routes that share no cell.
  bool fit_in_pairs() {
    const int legs = sheet_.waypoint_count() - 1;
    for (int leg = 0; leg < legs; ++leg) {
      if (!connects(starts_[leg], leg)) return false;
      for (int other = leg + 2; other < legs; ++other) {
        if (!leaves_room(starts_[leg], leg, other)) return false;
      }
    }
    return true;
  }

 private:
  bool connects(int from, int leg) const {
    std::vector<bool> is_seen = is_used_;
    Cells queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const int to : exits_[queue[next]]) {
        if (to == starts_[leg + 1]) return true;
        if (is_seen[to] || sheet_.waypoint(to) != -1) continue;
        is_seen[to] = true;
        queue.push_back(to);
      }
    }
    return false;
  }

  // A route with a short cut leaves less room than the short cut does, so none is tried: each cell
  // that could have been stepped to earlier is passed over.
  bool leaves_room(int from, int leg, int other, std::set<int> passed_over = {}) {
    if (!connects(starts_[other], other) || !connects(from, leg)) return false;
    Cells steps;
    for (const int to : exits_[from]) {
      if (to == starts_[leg + 1]) return true;
      if (sheet_.waypoint(to) == -1 && passed_over.insert(to).second) steps.push_back(to);
    }
    return std::any_of(steps.begin(), steps.end(), [&](int to) {
      is_used_[to] = true;
      const bool is_found = leaves_room(to, leg, other, passed_over);
      is_used_[to] = false;
      return is_found;
    });
  }

  const PlayerSheet& sheet_;
  Cells starts_;
  std::vector<Cells> exits_;
  std::vector<bool> is_used_;
};

/// The cells round the outside of the board, by always taking the next move clockwise.
Cells walk_the_rim(const PlayerSheet& sheet) {
  const auto angle = [&](int from, int to) {
    return std::atan2(sheet.cell(to).row - sheet.cell(from).row,
                      sheet.cell(to).col - sheet.cell(from).col);
  };
  const auto next = [&](int cell, double came_from) {
    const auto turn = [&](int to) {
      return std::fmod(angle(cell, to) - came_from + 4 * std::numbers::pi - 0.01,
                       2 * std::numbers::pi);
    };
    return *std::min_element(sheet.around(cell).begin(), sheet.around(cell).end(),
                             [&](int a, int b) { return turn(a) < turn(b); });
  };
  Cells rim{0, next(0, -std::numbers::pi / 2)};
  do {
    rim.push_back(next(rim.back(), angle(rim.back(), rim[rim.size() - 2])));
  } while (rim[rim.size() - 2] != rim[0] || rim.back() != rim[1]);
  rim.resize(rim.size() - 2);
  return rim;
}

}  // namespace

void by_way_pair(const PlayerSheet& sheet, int cell, Pencillings& found) {
  const Cells joins = sheet.joins(cell);
  if (joins.size() > 1 || (joins.empty() && may_be_an_end(sheet, cell))) return;
  const Cells line = sheet.line_from(cell);
  try_choices(sheet, cell, joins.empty(), found, [&](const Cells& choice) {
    if (joins.empty()) return true;
    const int a = choice.front();
    if (!has_number_between(sheet, a, cell, joins[0])) return false;
    const Cells partners = unjoined_ways(sheet, line.back());
    return a == line.back() || may_be_an_end(sheet, line.back()) ||
           std::any_of(partners.begin(), partners.end(),
                       [&](int b) { return b != cell && can_extend(sheet, a, line, b); });
  });
}

void by_crossing(const PlayerSheet& sheet, int cell, Pencillings& found) {
  const bool takes_two = sheet.joins(cell).empty() && !may_be_an_end(sheet, cell);
  try_choices(sheet, cell, takes_two, found, [&](const Cells& choice) {
    PlayerSheet tried = sheet;
    for (const int other : choice) tried.write({Pencilling::Kind::join, cell, other});
    // An end of the path takes one join, even before its number is written.
    for (const int end : {cell, choice.front(), choice.back()}) {
      if (!may_be_an_end(sheet, end)) continue;
      for (const int other : unjoined_ways(tried, end))
        tried.write({Pencilling::Kind::cut, end, other});
    }
    tried.settle(false);
    return LegRoutes(tried).fit_in_pairs();
  });
}

void by_rim(const PlayerSheet& sheet, int cell, Pencillings& found) {
  const bool has_waypoints = sheet.puzzle().waypoints;
  const auto turn_of = [&](int at) {
    return has_waypoints ? sheet.waypoint(at) + 1 : sheet.number_in(at);
  };
  Cells rim = walk_the_rim(sheet);
  const auto own = std::find(rim.begin(), rim.end(), cell);
  if (own == rim.end() || turn_of(cell) != 0) return;
  std::rotate(rim.begin(), own, rim.end());
  std::erase_if(rim, [&](int at) { return turn_of(at) == 0; });
  // Whether this cell and another would alternate with two that are both later, or both earlier.
  const auto alternates = [&](int turn) {
    for (std::size_t a = 0; a < rim.size(); ++a) {
      for (std::size_t b = a + 2; b < rim.size(); ++b) {
        const int low = std::min(turn_of(rim[a]), turn_of(rim[b]));
        const int high = std::max(turn_of(rim[a]), turn_of(rim[b]));
        for (std::size_t middle = a + 1; middle < b && low < high; ++middle) {
          const int far = turn_of(rim[middle]);
          if (std::max(turn, far) < low || std::min(turn, far) > high) return true;
        }
      }
    }
    return false;
  };
  for (const int number : has_waypoints ? Cells() : sheet.numbers_at(cell)) {
    if (alternates(number)) found.insert({Pencilling::Kind::strike, cell, number});
  }
  for (const int other : unjoined_ways(sheet, cell)) {
    const int rank = sheet.nearest_waypoint(other);
    if (rank != -1 && alternates(rank + 1)) found.insert({Pencilling::Kind::cut, cell, other});
  }
}

}  // namespace leaper::test
