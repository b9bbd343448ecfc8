// Techniques for puzzles whose clues give only the order of visiting.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/legs.hpp"
#include "logic/narrator.hpp"
#include "logic/phrases.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

Facts find_ends(const Notes& notes, int number) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  if (!notes.is_missing(number) || (number > 0 && number < puzzle.size() - 1)) return {};
  const int node = number == 0 ? puzzle.waypoints.front() : puzzle.waypoints.back();
  return {{Fact::Kind::place, node, number}};
}

std::string tell_ends(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const auto& [kind, node, number] = deduction.facts[0];
  if (notes.puzzle().shown(number) == 1) {
    return fmt::format("The line starts on {}, in {}.", narrator.spot(notes, node),
                       narrator.cell(node));
  }
  return fmt::format("The line ends on {}, in {}, which is its {} cell.",
                     narrator.spot(notes, node), narrator.cell(node), narrator.ordinal(number));
}

Facts find_order(const Notes& notes, int node) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const Lines& lines = notes.lines();
  Facts facts;
  if (lines[node].joins == 2 || lines[node].waypoint == none) return facts;
  for (const auto [way, to] : puzzle.ways(node)) {
    if (lines.is_undecided(way) &&
        puzzle.skips_waypoints(lines[to].waypoint, lines[node].waypoint)) {
      facts.push_back({Fact::Kind::cut, node, way});
    }
  }
  return facts;
}

std::string tell_order(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const auto rank_at = [&](int node) { return notes.lines()[node].waypoint; };
  const int node = deduction.focus;
  std::set<int> next_clues;
  for (int rank = 0; rank < std::ssize(puzzle.waypoints); ++rank) {
    if (rank == rank_at(node) || puzzle.skips_waypoints(rank, rank_at(node))) continue;
    next_clues.insert(narrator.given().clues.at(puzzle.cells[puzzle.waypoints[rank]]));
  }
  std::vector<int> others;
  for (const Fact& fact : deduction.facts) others.push_back(puzzle.to(fact.what));
  return fmt::format(
      "{} is next only to {} {}, so {} is not joined to {}{}.", narrator.waypoint(rank_at(node)),
      next_clues.size() == 1 ? "waypoint" : "waypoints", fmt::join(next_clues, " and "),
      puzzle.rank_of(node) != none ? "it" : narrator.cell(node) + ", on its line,",
      narrator.line_ends(notes, others), narrator.cite_all());
}

// A move that every route makes is one that the solution makes, so only those are tried.
Facts find_gate(const Notes& notes, int rank) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  Facts facts;
  if (rank + 1 >= std::ssize(puzzle.waypoints)) return facts;
  std::optional<BreadthFirst> search;
  for (int node = puzzle.waypoints[rank]; node < puzzle.waypoints[rank + 1]; ++node) {
    const int way = puzzle.way_between(node, node + 1);
    if (notes.lines().is_led(way)) continue;
    if (!search) search.emplace(puzzle.size());
    if (!has_route(notes, rank, {&way, 1}, *search)) facts.push_back({Fact::Kind::lead, node, way});
  }
  return facts;
}

std::string tell_gate(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const bool upward = narrator.is_upward(1);
  std::vector<int> ways;
  for (const Fact& fact : deduction.facts) ways.push_back(upward ? fact.what : back(fact.what));
  if (!upward) std::reverse(ways.begin(), ways.end());
  std::vector<std::string> runs;
  int last = none;
  for (const int way : ways) {
    if (puzzle.from(way) != last) runs.push_back("from " + narrator.spot(notes, puzzle.from(way)));
    last = puzzle.to(way);
    runs.back() += " to " + narrator.spot(notes, last) + narrator.remark({way});
  }
  return fmt::format(
      "Every route from {} to {} that passes no other waypoint goes {}, so the line does.",
      narrator.waypoint(deduction.focus + (upward ? 0 : 1)),
      narrator.waypoint(deduction.focus + (upward ? 1 : 0)), listed(runs));
}

}  // namespace

const Technique ends{
    .name = "ends", .rule = Technique::Rule::waypoints, .find = find_ends, .tell = tell_ends};

const Technique order{.name = "order",
                      .focus = Technique::Focus::unjoined_node,
                      .rule = Technique::Rule::waypoints,
                      .effort = 2,
                      .lists_facts = true,
                      .find = find_order,
                      .tell = tell_order};

const Technique gate{.name = "gate",
                     .grade = Grade::hard,
                     .focus = Technique::Focus::waypoint,
                     .rule = Technique::Rule::waypoints,
                     .effort = 12,
                     .lists_facts = true,
                     .find = find_gate,
                     .tell = tell_gate};

}  // namespace leaper::logic
