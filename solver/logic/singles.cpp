// Techniques that place a number: it has one cell left, or a cell has only it left.

#include <algorithm>

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/phrases.hpp"
#include "logic/technique.hpp"
#include "rules/words.hpp"

namespace leaper::logic {
namespace {

// A player takes in the routes of this many missing numbers at a glance.
constexpr int longest_short_stretch = 3;

Facts placing(int node, int number) {
  return {{Fact::Kind::place, node, number}};
}

/// The cell of the number beside `number`, or `none` if that is not written.
int anchor(const Notes& notes, int number, int side) {
  const int other = notes.puzzle().beside(number, side);
  return other == none ? none : notes.node_of(other);
}

/// The move between an anchor on that side and the far end of one of its ways.
int move_along(int way, int side) {
  return side < 0 ? way : back(way);
}

/// The one way left from the written number on a side of `number`, or `none`.
int forced_way(const Notes& notes, int number, int side) {
  const int node = anchor(notes, number, side);
  const Lines& lines = notes.lines();
  if (node == none || (side < 0 ? lines[node].exits : lines[node].entries) != 1) return none;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (lines.leads_out(move_along(way, side))) return notes.is_empty(to) ? way : none;
  }
  return none;
}

/// "from" or "before", as the moves run. On a reversible board they run both ways.
std::string_view towards(const Notes& notes, int side) {
  return side < 0 || (notes.puzzle().two_way && !notes.puzzle().has_trail()) ? "from" : "before";
}

[[gnu::flatten]] Facts find_neighbour(const Notes& notes, int number) {
  if (!notes.is_missing(number)) return {};
  for (const int side : {-1, 1}) {
    const int way = forced_way(notes, number, side);
    if (way != none) return placing(notes.puzzle().to(way), number);
  }
  return {};
}

std::string tell_next_on_line(const Notes& notes, const Fact& fact, int way, int side,
                              Narrator& narrator) {
  const int from = notes.puzzle().from(way);
  const bool is_onward = narrator.is_upward(-side);
  const std::string known = narrator.spot(notes, from);
  const std::string found =
      narrator.spot(notes, fact.node) + narrator.remark({move_along(way, side)});
  const std::string place = narrator.ordinal(fact.what);
  if (notes.lines().is_joined(way)) {
    return fmt::format("The line {} {} {} {}{}, which is its {} cell.",
                       is_onward ? "runs on from" : "comes to", known, is_onward ? "to" : "from",
                       found, narrator.cite({Fact::Kind::join, from, way}), place);
  }
  return fmt::format("The line can only {} {} {} {}, which is its {} cell.{}",
                     is_onward ? "go on from" : "come to", known, is_onward ? "to" : "from", found,
                     place, Narrator::rejecting(narrator.reject_ways(notes, from, -side)));
}

std::string tell_neighbour(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Fact& fact = deduction.facts[0];
  // Between waypoints, a step speaks of the part of the line that is not yet drawn.
  const int below = forced_way(notes, fact.what, -1);
  const bool is_old = !notes.counts_moves() && below != none && notes.lines().is_joined(below) &&
                      forced_way(notes, fact.what, 1) != none;
  const int side = below == none || is_old ? 1 : -1;
  const int way = forced_way(notes, fact.what, side);
  if (!notes.counts_moves()) return tell_next_on_line(notes, fact, way, side, narrator);
  const int from = notes.puzzle().from(way);
  const std::string placed = narrator.placing(notes, fact);
  const std::string known = narrator.spot(notes, from);
  if (notes.lines().is_joined(way)) {
    return fmt::format("{}, which is {} to {}{}.", placed,
                       narrator.is_link(way) ? "linked" : "joined", known,
                       narrator.cite({Fact::Kind::join, from, way}));
  }
  const std::string where = narrator.given().board.directions.empty()
                                ? fmt::format("one move {} {}", towards(notes, side), known)
                            : side < 0 ? fmt::format("that the arrow of {} points at", known)
                                       : fmt::format("whose arrow points at {}", known);
  const std::string others = Narrator::rejecting(narrator.reject_ways(notes, from, -side));
  return fmt::format("{}, the only {} {}{}.{}", placed, others.empty() ? "empty cell" : "cell left",
                     where, narrator.remark({move_along(way, side)}), others);
}

[[gnu::flatten]] Facts find_between(const Notes& notes, int number) {
  if (!notes.is_missing(number)) return {};
  const int before = anchor(notes, number, -1);
  const int after = anchor(notes, number, 1);
  if (before == none || after == none) return {};
  int found = none;
  for (const auto [way, node] : notes.puzzle().ways(before)) {
    if (!notes.lines().leads_out(way) || !notes.is_empty(node)) continue;
    const int onward = notes.puzzle().way_between(node, after);
    if (onward == none || !notes.lines().leads_out(onward)) continue;
    if (found != none) return {};
    found = node;
  }
  return found == none ? Facts{} : placing(found, number);
}

std::string tell_between(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const auto& [kind, node, number] = deduction.facts[0];
  const int before = anchor(notes, number, -1);
  const int after = anchor(notes, number, 1);
  std::vector<int> others;
  for (const auto [way, other] : puzzle.ways(before)) {
    const int onward = puzzle.way_between(other, after);
    const bool is_between = puzzle.is_move(way) && onward != none && puzzle.is_move(onward);
    if (is_between && other != node && notes.is_empty(other)) others.push_back(other);
  }
  Rejections rejections;
  for (const int other : narrator.in_reading_order(others)) {
    const int way = puzzle.way_between(before, other);
    rejections.push_back(notes.lines().leads_out(way)
                             ? narrator.reject_way(puzzle.way_between(after, other), -1)
                             : narrator.reject_way(way, 1));
  }
  return fmt::format(
      "{}, the only {} that leads {}{}.{}", narrator.placing(notes, deduction.facts[0]),
      others.empty() ? "empty cell" : "cell left", narrator.span(notes, notes.stretch_of(number)),
      narrator.remark({puzzle.way_between(before, node), puzzle.way_between(node, after)}),
      Narrator::rejecting(rejections));
}

template <int longest>
Facts find_reach(const Notes& notes, int number) {
  if (!notes.is_missing(number) || notes.reach().place_count(number) != 1) return {};
  if (longest != any_length && notes.stretch_of(number, longest).length > longest) return {};
  return placing(notes.reach().places().first(number), number);
}

/// "2 moves from 12 and 3 moves from 17": where a missing number lies in its stretch.
std::vector<std::string> distances(const Notes& notes, int number, Narrator& narrator) {
  const Stretch stretch = notes.stretch_of(number);
  const int place = stretch.index_of(number);
  std::vector<std::string> parts;
  const auto add = [&](int end, int moves, int side) {
    if (end == none) return;
    parts.push_back(fmt::format("{} {} {}", counted(moves, "move"), towards(notes, side),
                                narrator.number(notes, end)));
  };
  add(stretch.below, place + 1, -1);
  add(stretch.above, stretch.length - place, 1);
  if (notes.puzzle().reversed) std::reverse(parts.begin(), parts.end());
  return parts;
}

/// A player who places a number beside a written one has looked at each of that one's ways.
void exclude_other_neighbours(const Notes& notes, const Fact& fact, Narrator& narrator) {
  for (const int side : {-1, 1}) {
    const int node = anchor(notes, fact.what, side);
    if (node == none) continue;
    for (const auto [way, to] : notes.puzzle().ways(node)) {
      const bool is_move = notes.puzzle().is_move(move_along(way, side));
      if (is_move && to != fact.node && notes.is_empty(to)) narrator.exclude(to);
    }
  }
}

std::string tell_reach(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Fact& fact = deduction.facts[0];
  const Stretch stretch = notes.stretch_of(fact.what);
  const std::vector<std::string> moves = distances(notes, fact.what, narrator);
  Rejections rejections;
  for (const int other :
       narrator.in_reading_order(narrator.plain().reach().places().list(fact.what))) {
    if (other != fact.node) rejections.push_back(narrator.reject_cell(other, fact.what));
  }
  exclude_other_neighbours(notes, fact, narrator);
  const std::string where =
      moves.empty() ? "that leaves room for the other numbers"
      : moves.size() == 1 && stretch.length > 1
          ? fmt::format("that is {} through empty cells and leaves room for the rest {}", moves[0],
                        narrator.span(notes, stretch))
          : fmt::format("that is {} through empty cells", listed(moves));
  return fmt::format("{}, the only cell {}{}{}.{}", narrator.placing(notes, fact),
                     rejections.empty() ? "" : "left ", where,
                     narrator.route_remark(notes, stretch), Narrator::rejecting(rejections));
}

Facts find_only_number(const Notes& notes, int node) {
  if (!notes.is_empty(node) || notes.reach().number_count(node) != 1) return {};
  return placing(node, notes.reach().numbers().first(node));
}

std::string tell_only_number(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Fact& fact = deduction.facts[0];
  std::vector<int> others = narrator.plain().reach().numbers().list(fact.node);
  std::erase(others, fact.what);
  if (notes.puzzle().reversed) std::reverse(others.begin(), others.end());
  // Numbers that fail for one reason are named together, as a range where they make one.
  std::vector<std::pair<std::string, std::vector<int>>> groups;
  for (const int other : others) {
    const std::string reason = narrator.reject_number(fact.node, other);
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& group) { return group.first == reason; });
    (same == groups.end() ? groups.emplace_back(reason, 0) : *same).second.push_back(other);
  }
  Rejections rejections;
  for (const auto& [reason, numbers] : groups) {
    rejections.push_back({narrator.numbers(numbers), reason});
  }
  const std::vector<std::string> moves = distances(notes, fact.what, narrator);
  return fmt::format(
      "{}{}: no other number can {}reach that cell{}.{}", narrator.placing(notes, fact),
      moves.empty() ? "" : ", " + listed(moves), others.empty() ? "" : "still ",
      narrator.route_remark(notes, notes.stretch_of(fact.what)), Narrator::rejecting(rejections));
}

Facts find_dead_end(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  if (spot.ways > 1 && spot.exits > 0 && spot.entries > 0) return {};
  return find_only_number(notes, node);
}

std::string tell_dead_end(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const auto& [kind, node, number] = deduction.facts[0];
  const std::vector<int> ways =
      notes.ways_where(node, [&](int way) { return notes.lines().is_open(way); });
  const std::string cell = narrator.cell(node);
  if (ways.size() != 1) {
    const int outward = number == 0 ? -1 : 1;
    const bool is_last = narrator.is_upward(outward);
    return fmt::format("{} has no way {}, so the path {} there, with {}.{}", cell,
                       is_last ? "out" : "in", is_last ? "ends" : "starts",
                       narrator.number(notes, number),
                       Narrator::rejecting(narrator.reject_ways(notes, node, outward)));
  }
  const int other_end = notes.puzzle().size() - 1 - number;
  return fmt::format("{} is a dead end: its only way is to {}.{} So it holds {}, as {} {}.", cell,
                     narrator.far_ends(notes, ways),
                     Narrator::rejecting(narrator.reject_ways(notes, node, 0)),
                     narrator.number(notes, number), narrator.number(notes, other_end),
                     notes.is_missing(other_end) ? "cannot reach it" : "is already placed");
}

}  // namespace

const Technique neighbour{
    .name = "neighbour", .longest_stretch = 0, .find = find_neighbour, .tell = tell_neighbour};

const Technique between{.name = "between",
                        .counts_moves = true,
                        .longest_stretch = 0,
                        .find = find_between,
                        .tell = tell_between};

const Technique short_reach{.name = "reach",
                            .counts_moves = true,
                            .longest_stretch = longest_short_stretch,
                            .effort = 3,
                            .find = find_reach<longest_short_stretch>,
                            .tell = tell_reach};

const Technique dead_end{.name = "dead-end",
                         .grade = Grade::medium,
                         .grade_by_lines = Grade::easy,
                         .focus = Technique::Focus::empty_node,
                         .counts_moves = true,
                         .effort = 3,
                         .find = find_dead_end,
                         .tell = tell_dead_end};

const Technique only_number{.name = "only-number",
                            .grade = Grade::medium,
                            .focus = Technique::Focus::empty_node,
                            .counts_moves = true,
                            .effort = 6,
                            .find = find_only_number,
                            .tell = tell_only_number};

const Technique long_reach{.name = "long-reach",
                           .grade = Grade::medium,
                           .counts_moves = true,
                           .effort = 8,
                           .find = find_reach<any_length>,
                           .tell = tell_reach};

}  // namespace leaper::logic
