// Techniques that place a number: it has one cell left, or a cell has only it left.

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "logic/phrases.hpp"
#include "logic/technique.hpp"
#include "logic/words.hpp"
#include "rules/words.hpp"

namespace leaper::logic {
namespace {

// A player takes in the routes of this many missing numbers at a glance.
constexpr int longest_short_stretch = 3;

Facts placing(int node, int number) {
  return {{Fact::Kind::place, node, number}};
}

std::string tell_placement(const Notes& notes, const Deduction& deduction, Words& words) {
  const Fact& fact = deduction.facts[0];
  return fmt::format("{} goes in {}", words.number(notes, fact.what), words.cell(fact.node));
}

/// The cell of the number beside `number`, or `none` if that is not written.
int anchor(const Notes& notes, int number, int direction) {
  const int other = notes.network().beside(number, direction);
  return other == none ? none : notes.node_of(other);
}

/// Whether the way from an anchor that lies in `direction` can lead to the number beside it.
bool serves(const Notes& notes, int way, int direction) {
  return direction < 0 ? notes.lines().leads_out(way) : notes.lines().leads_in(way);
}

/// The side whose written number has just one way left to `number`, or 0.
int forcing_side(const Notes& notes, int number) {
  for (const int direction : {-1, 1}) {
    const int node = anchor(notes, number, direction);
    if (node == none) continue;
    const Lines::Spot& spot = notes.lines()[node];
    if ((direction < 0 ? spot.exits : spot.entries) == 1) return direction;
  }
  return 0;
}

int forced_way(const Notes& notes, int number, int side) {
  const auto fits = [&](int way) { return serves(notes, way, side); };
  return notes.ways_where(anchor(notes, number, side), fits).front();
}

/// Names what would do as well, but for the player's marks.
std::string ruled_out(const std::string& others) {
  return others.empty() ? "" : fmt::format(" (earlier steps rule out {})", others);
}

/// "from" or "before", as the moves run. On a reversible board they run both ways.
std::string_view towards(const Notes& notes, int side) {
  const std::vector<Way>& ways = notes.network().ways;
  const auto is_move = [](const Way& way) { return way.is_move; };
  return side < 0 || std::all_of(ways.begin(), ways.end(), is_move) ? "from" : "before";
}

Facts find_neighbour(const Notes& notes, int number) {
  const int side = notes.is_missing(number) ? forcing_side(notes, number) : 0;
  if (side == 0) return {};
  const int node = notes.network().ways[forced_way(notes, number, side)].to;
  return notes.is_empty(node) ? placing(node, number) : Facts{};
}

std::string tell_neighbour(const Notes& notes, const Deduction& deduction, Words& words) {
  const int number = deduction.focus;
  const int side = forcing_side(notes, number);
  const int from = anchor(notes, number, side);
  const std::string placed = tell_placement(notes, deduction, words);
  if (notes.lines().is_joined(forced_way(notes, number, side))) {
    return fmt::format("{}, which is joined to {}.", placed, words.spot(notes, from));
  }
  const std::vector<Way>& ways = notes.network().ways;
  const std::vector<int> barred = notes.ways_where(from, [&](int way) {
    const bool is_move = ways[side < 0 ? way : ways[way].back].is_move;
    return is_move && notes.is_empty(ways[way].to) && !serves(notes, way, side);
  });
  return fmt::format("{}, the only empty cell one move {} {}{}.", placed, towards(notes, side),
                     words.spot(notes, from), ruled_out(words.far_ends(notes, barred)));
}

Facts find_between(const Notes& notes, int number) {
  if (!notes.is_missing(number)) return {};
  const int before = anchor(notes, number, -1);
  const int after = anchor(notes, number, 1);
  if (before == none || after == none) return {};
  const Network& network = notes.network();
  int found = none;
  for (int way = network.first_way[before]; way < network.first_way[before + 1]; ++way) {
    const int node = network.ways[way].to;
    if (!notes.lines().leads_out(way) || !notes.is_empty(node)) continue;
    const int onward = network.way_between(node, after);
    if (onward == none || !notes.lines().leads_out(onward)) continue;
    if (found != none) return {};
    found = node;
  }
  return found == none ? Facts{} : placing(found, number);
}

std::string tell_between(const Notes& notes, const Deduction& deduction, Words& words) {
  const Network& network = notes.network();
  const int number = deduction.focus;
  const int node = deduction.facts[0].node;
  const int after = anchor(notes, number, 1);
  const std::vector<int> barred = notes.ways_where(anchor(notes, number, -1), [&](int way) {
    const int other = network.ways[way].to;
    const int onward = network.way_between(other, after);
    return other != node && notes.is_empty(other) && network.ways[way].is_move && onward != none &&
           network.ways[onward].is_move;
  });
  return fmt::format(
      "{}, the only empty cell that leads {}{}.", tell_placement(notes, deduction, words),
      words.span(notes, notes.stretch_of(number)), ruled_out(words.far_ends(notes, barred)));
}

template <int longest>
Facts find_reach(const Notes& notes, int number) {
  if (!notes.is_missing(number) || notes.reach().place_count(number) != 1) return {};
  if (std::ssize(notes.stretch_of(number).numbers) > longest) return {};
  return placing(notes.reach().places().list(number).front(), number);
}

/// "2 moves from 12 and 3 moves from 17": where a missing number lies in its stretch.
std::vector<std::string> distances(const Notes& notes, int number, Words& words) {
  const Stretch stretch = notes.stretch_of(number);
  const std::vector<int>& run = stretch.numbers;
  const auto place = std::find(run.begin(), run.end(), number) - run.begin();
  std::vector<std::string> parts;
  const auto add = [&](int end, std::int64_t moves, int side) {
    if (end == none) return;
    parts.push_back(fmt::format("{} {} {}", counted(moves, "move"), towards(notes, side),
                                words.number(notes, end)));
  };
  add(stretch.below, place + 1, -1);
  add(stretch.above, std::ssize(run) - place, 1);
  if (notes.network().reversed) std::reverse(parts.begin(), parts.end());
  return parts;
}

std::string tell_reach(const Notes& notes, const Deduction& deduction, Words& words) {
  const int number = deduction.focus;
  const Stretch stretch = notes.stretch_of(number);
  const std::vector<std::string> moves = distances(notes, number, words);
  const std::string placed = tell_placement(notes, deduction, words);
  if (moves.empty()) return placed + ": from anywhere else the other numbers do not fit.";
  std::vector<int> others = words.plain().reach().places().list(number);
  std::erase(others, deduction.facts[0].node);
  const bool needs_room = moves.size() == 1 && stretch.numbers.size() > 1;
  return fmt::format(
      "{}, the only cell that is {} through empty cells{}{}.", placed, listed(moves),
      needs_room ? " and leaves room for the rest " + words.span(notes, stretch) : "",
      ruled_out(words.cells(others)));
}

Facts find_only_number(const Notes& notes, int node) {
  if (!notes.is_empty(node) || notes.reach().number_count(node) != 1) return {};
  return placing(node, notes.reach().numbers().list(node).front());
}

std::string tell_only_number(const Notes& notes, const Deduction& deduction, Words& words) {
  const Fact& fact = deduction.facts[0];
  std::vector<int> others = words.plain().reach().numbers().list(fact.node);
  std::erase(others, fact.what);
  const std::vector<int> joins =
      notes.ways_where(fact.node, [&](int way) { return notes.lines().is_joined(way); });
  const std::string aside =
      joins.empty() || others.empty()
          ? ruled_out(words.numbers(others, "and"))
          : fmt::format(" now that it is joined to {}", words.far_ends(notes, joins));
  const std::vector<std::string> moves = distances(notes, fact.what, words);
  return fmt::format("{}{}: no other number can reach that cell{}.",
                     tell_placement(notes, deduction, words),
                     moves.empty() ? "" : ", " + listed(moves), aside);
}

Facts find_dead_end(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  if (spot.ways > 1 && spot.exits > 0 && spot.entries > 0) return {};
  return find_only_number(notes, node);
}

std::string tell_dead_end(const Notes& notes, const Deduction& deduction, Words& words) {
  const auto& [kind, node, number] = deduction.facts[0];
  const std::vector<int> ways =
      notes.ways_where(node, [&](int way) { return notes.lines().is_open(way); });
  const std::string cell = words.cell(node);
  if (ways.size() != 1) {
    const bool is_last = words.is_upward(number == 0 ? -1 : 1);
    return fmt::format("{} has no way {}, so the path {} there, with {}.", cell,
                       is_last ? "out" : "in", is_last ? "ends" : "starts",
                       words.number(notes, number));
  }
  const int other_end = notes.network().size() - 1 - number;
  return fmt::format("{} is a dead end: its only way is to {}. So it holds {}, as {} {}.", cell,
                     words.far_ends(notes, ways), words.number(notes, number),
                     words.number(notes, other_end),
                     notes.is_missing(other_end) ? "cannot reach it" : "is already placed");
}

}  // namespace

const Technique neighbour{.name = "neighbour", .find = find_neighbour, .tell = tell_neighbour};

const Technique between{.name = "between",
                        .needs = Technique::Needs::counting,
                        .find = find_between,
                        .tell = tell_between};

const Technique short_reach{.name = "reach",
                            .needs = Technique::Needs::counting,
                            .effort = 3,
                            .find = find_reach<longest_short_stretch>,
                            .tell = tell_reach};

const Technique dead_end{.name = "dead-end",
                         .grade = Grade::medium,
                         .grade_by_lines = Grade::easy,
                         .needs = Technique::Needs::counting,
                         .effort = 3,
                         .find = find_dead_end,
                         .tell = tell_dead_end};

const Technique only_number{.name = "only-number",
                            .grade = Grade::medium,
                            .needs = Technique::Needs::counting,
                            .effort = 6,
                            .find = find_only_number,
                            .tell = tell_only_number};

const Technique long_reach{.name = "long-reach",
                           .grade = Grade::medium,
                           .needs = Technique::Needs::counting,
                           .effort = 8,
                           .find = find_reach<std::numeric_limits<int>::max()>,
                           .tell = tell_reach};

}  // namespace leaper::logic
