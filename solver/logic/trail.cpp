// Techniques for a trail, under which a move may pass only over cells that are visited later, and
// hop only over a cell that was visited earlier. Entries::movers() applies that to filled cells,
// for every technique. The techniques here apply it to empty cells, from the numbers that can reach
// them.
//
// The "mover" is the number in the cell that a move leaves. SolvedPuzzle never reverses a puzzle
// with a trail, so numbers are in the player's order here.

#include <algorithm>

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/phrases.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

int lowest_in(const Notes& notes, int node) {
  return notes.reach().numbers().first(node);
}
int highest_in(const Notes& notes, int node) {
  return notes.reach().numbers().last(node);
}

/// A cell that breaks the condition whichever of its numbers it holds: one passed over that must be
/// below `mover`, or one hopped over that must be above. Otherwise `none`.
int spoiler(const Notes& notes, const TrailCondition& condition, int mover) {
  for (const int node : condition.later) {
    if (highest_in(notes, node) < mover) return node;
  }
  const bool is_late = condition.earlier != none && lowest_in(notes, condition.earlier) > mover;
  return is_late ? condition.earlier : none;
}

/// For a move between the filled cell `written` and an empty cell: its mover, and the fact that
/// strikes from the empty cell the number that the move would put there.
std::pair<int, Fact> move_beside(const Notes& notes, int written, int way) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int number = notes.number_in(written);
  if (puzzle.from(way) == written) {
    return {number, {Fact::Kind::strike, puzzle.to(way), puzzle.beside(number, 1)}};
  }
  const int mover = puzzle.beside(number, -1);
  return {mover, {Fact::Kind::strike, puzzle.from(way), mover}};
}

Facts find_blocked(const Notes& notes, int node) {
  Facts facts;
  if (notes.is_empty(node)) return facts;
  for (const auto [edge, to] : notes.puzzle().ways(node)) {
    for (const int way : {edge, back(edge)}) {
      const std::span<const TrailCondition> conditions = notes.puzzle().conditions(way);
      if (conditions.empty() || !notes.is_empty(to) || !notes.lines().leads_out(way)) continue;
      const auto move = move_beside(notes, node, way);
      const auto is_spoilt = [&](const TrailCondition& condition) {
        return spoiler(notes, condition, move.first) != none;
      };
      if (!notes.knows(move.second) &&
          std::all_of(conditions.begin(), conditions.end(), is_spoilt)) {
        facts.push_back(move.second);
      }
    }
  }
  return facts;
}

std::string tell_blocked(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int written = deduction.focus;
  std::vector<std::pair<Cell, std::string>> sentences;
  for (const Fact& fact : deduction.facts) {
    const int edge = puzzle.way_between(written, fact.node);
    const int way = fact.what == puzzle.beside(notes.number_in(written), 1) ? edge : back(edge);
    const int mover = move_beside(notes, written, way).first;
    std::vector<std::string> causes;
    for (const TrailCondition& condition : puzzle.conditions(way)) {
      const int node = spoiler(notes, condition, mover);
      const bool is_hurdle = node == condition.earlier;
      causes.push_back(fmt::format(
          "{} {}, which holds at {} {} and so {}", is_hurdle ? "hop over" : "pass over",
          narrator.cell(node), is_hurdle ? "least" : "most",
          narrator.numbers({is_hurdle ? lowest_in(notes, node) : highest_in(notes, node)}),
          is_hurdle ? "is still empty then" : "is in the way"));
    }
    narrator.exclude(fact.node);
    sentences.emplace_back(
        puzzle.cells[fact.node],
        fmt::format("{} does not go in {}: the move {} {} would {}.", narrator.numbers({fact.what}),
                    narrator.cell(fact.node), way == edge ? "from" : "to",
                    narrator.spot(notes, written), listed(causes, "or")));
  }
  std::sort(sentences.begin(), sentences.end());
  std::string text;
  for (const auto& [cell, sentence] : sentences) text += (text.empty() ? "" : " ") + sentence;
  return text;
}

/// The way by which the path is known to leave a node, or `none`.
int known_exit(const Notes& notes, int node) {
  if (notes.lines()[node].exits != 1 || notes.reach().number_count(node) == 0) return none;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (notes.lines().is_led(way)) return way;
  }
  return none;
}

/// The conditions of a move that can still hold, given the numbers that can reach its first cell.
std::vector<TrailCondition> live_conditions(const Notes& notes, int way) {
  std::vector<TrailCondition> live;
  if (way == none) return live;
  const int from = notes.puzzle().from(way);
  for (const TrailCondition& condition : notes.puzzle().conditions(way)) {
    const NumberRange movers = notes.movers(condition);
    if (movers.low <= highest_in(notes, from) && lowest_in(notes, from) < movers.high) {
      live.push_back(condition);
    }
  }
  return live;
}

Facts find_clear_path(const Notes& notes, int node) {
  Facts facts;
  const std::vector<TrailCondition> live = live_conditions(notes, known_exit(notes, node));
  if (live.empty()) return facts;
  const int lowest = lowest_in(notes, node);
  for (const int passed : live[0].later) {
    const auto passes = [passed](const TrailCondition& condition) {
      return std::count(condition.later.begin(), condition.later.end(), passed) > 0;
    };
    if (!notes.is_empty(passed) || !std::all_of(live.begin(), live.end(), passes)) continue;
    notes.reach().numbers().for_each(passed, [&](int number) {
      if (number <= lowest) facts.push_back({Fact::Kind::strike, passed, number});
    });
  }
  return facts;
}

Facts find_hurdle(const Notes& notes, int node) {
  Facts facts;
  const std::vector<TrailCondition> live = live_conditions(notes, known_exit(notes, node));
  const int hopped = live.empty() ? none : live[0].earlier;
  const auto hops = [hopped](const TrailCondition& each) { return each.earlier == hopped; };
  if (hopped == none || !notes.is_empty(hopped) || !std::all_of(live.begin(), live.end(), hops)) {
    return facts;
  }
  const int highest = highest_in(notes, node);
  notes.reach().numbers().for_each(hopped, [&](int number) {
    if (number >= highest) facts.push_back({Fact::Kind::strike, hopped, number});
  });
  return facts;
}

template <bool is_hop>
std::string tell_passing(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const int node = deduction.focus;
  const int way = known_exit(notes, node);
  std::vector<int> cells;
  for (const Fact& fact : deduction.facts) cells.push_back(fact.node);
  const bool is_one = narrator.in_reading_order(cells).size() == 1;
  const std::string bound =
      narrator.numbers({is_hop ? highest_in(notes, node) : lowest_in(notes, node)});
  const std::string range = !notes.is_empty(node)
                                ? ""
                                : fmt::format(" {} holds at {} {}.", narrator.cell(node),
                                              is_hop ? "most" : "least", bound);
  return fmt::format("The move from {} to {}{}{} {} {}, which must {} then.{} So {} {} {}.",
                     narrator.spot(notes, node), narrator.spot(notes, notes.puzzle().to(way)),
                     narrator.remark({way}), narrator.cite({Fact::Kind::lead, node, way}),
                     is_hop ? "hops over" : "passes over", narrator.cells(cells),
                     is_hop ? "have been visited by" : "still be empty", range,
                     is_one ? narrator.cell(cells[0]) + " holds a number" : "they hold numbers",
                     is_hop ? "below" : "above", bound);
}

}  // namespace

const Technique clear_path{.name = "clear-path",
                           .grade = Grade::medium,
                           .focus = Technique::Focus::any_node,
                           .rule = Technique::Rule::trail,
                           .counts_moves = true,
                           .effort = 3,
                           .find = find_clear_path,
                           .tell = tell_passing<false>};

const Technique hurdle{.name = "hurdle",
                       .grade = Grade::medium,
                       .focus = Technique::Focus::any_node,
                       .rule = Technique::Rule::trail,
                       .counts_moves = true,
                       .effort = 3,
                       .find = find_hurdle,
                       .tell = tell_passing<true>};

const Technique blocked{.name = "blocked",
                        .grade = Grade::medium,
                        .focus = Technique::Focus::any_node,
                        .rule = Technique::Rule::trail,
                        .counts_moves = true,
                        .effort = 5,
                        .lists_facts = true,
                        .find = find_blocked,
                        .tell = tell_blocked};

}  // namespace leaper::logic
