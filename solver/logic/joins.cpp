// Techniques that decide which moves the path makes, before it is known with what numbers.

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/technique.hpp"
#include "rules/words.hpp"

namespace leaper::logic {
namespace {

/// Why an empty cell is neither end of the path, if the grid does not show it.
std::string not_an_end(const Notes& notes, int node, std::vector<int> ends, Narrator& narrator) {
  if (notes.puzzle().closed || !notes.counts_moves() || !notes.is_empty(node)) return "";
  std::erase_if(ends, [&](int end) { return !notes.is_missing(end); });
  if (ends.empty()) return "";
  if (ends.size() == 1) return fmt::format(", and {} cannot reach it", narrator.numbers(ends));
  return fmt::format(", and neither {} can reach it", narrator.numbers(ends, "nor"));
}

Facts find_two_ways(const Notes& notes, int node) {
  const Lines& lines = notes.lines();
  if (lines[node].ways != 2 || lines[node].joins == 2) return {};
  if (notes.may_start(node) || notes.may_finish(node)) return {};
  Facts facts;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (lines.is_undecided(way)) facts.push_back({Fact::Kind::join, node, way});
  }
  return facts;
}

std::string tell_two_ways(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int node = deduction.focus;
  const std::vector<int> drawn =
      notes.ways_where(node, [&](int way) { return notes.lines().is_joined(way); });
  const std::vector<int> open =
      notes.ways_where(node, [&](int way) { return notes.lines().is_undecided(way); });
  const std::string name = narrator.spot(notes, node);
  const std::string ends = not_an_end(notes, node, {0, puzzle.size() - 1}, narrator);
  const std::string text =
      drawn.empty() ? fmt::format("{} has only two ways left, to {}{}, so it is joined to both.",
                                  name, narrator.far_ends(notes, open), ends)
                    : fmt::format(
                          "{} is {} to {}{} and has only one other way left, to {}{}, so it is "
                          "joined there too.",
                          name, narrator.is_link(drawn[0]) ? "linked" : "joined",
                          narrator.spot(notes, puzzle.to(drawn[0])),
                          narrator.cite({Fact::Kind::join, node, drawn[0]}),
                          narrator.far_ends(notes, open), ends);
  return text + Narrator::rejecting(narrator.reject_ways(notes, node, 0));
}

Facts find_one_way(const Notes& notes, int node) {
  // Beside a written number, `neighbour` finds more.
  if (!notes.is_empty(node)) return {};
  const Lines& lines = notes.lines();
  const bool one_exit = lines[node].exits == 1 && !notes.may_finish(node);
  const bool one_entry = lines[node].entries == 1 && !notes.may_start(node);
  Facts facts;
  if (!one_exit && !one_entry) return facts;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (one_exit && lines.leads_out(way) && !lines.is_led(way)) {
      facts.push_back({Fact::Kind::lead, node, way});
    }
    if (one_entry && lines.leads_in(way) && !lines.is_led(back(way))) {
      facts.push_back({Fact::Kind::lead, to, back(way)});
    }
  }
  return facts;
}

std::string tell_one_lead(const Notes& notes, int node, int way, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const bool leaves = puzzle.from(way) == node;
  const int direction = leaves ? 1 : -1;
  const bool onward = narrator.is_upward(direction);
  const std::string name = narrator.spot(notes, node);
  const std::string partner =
      narrator.spot(notes, leaves ? puzzle.to(way) : puzzle.from(way)) + narrator.remark({way});
  // A written number may still be joined to the cell, but only on its other side.
  Rejections rejections = narrator.reject_ways(notes, node, direction);
  for (const auto [other, to] : puzzle.ways(node)) {
    const int move = leaves ? other : back(other);
    const int number = notes.number_in(to);
    const int rival = number == none ? none : puzzle.beside(number, -direction);
    const bool is_taken = number != none && (rival == none || !notes.is_missing(rival));
    if (is_taken && puzzle.is_move(move) && notes.lines().is_open(other)) {
      rejections.push_back(
          {narrator.spot(notes, to), fmt::format(": the path could only go {} {}",
                                                 onward ? "from there to" : "there from", name)});
    }
  }
  const bool has_arrows = !narrator.given().board.directions.empty();
  const std::string claim =
      has_arrows && onward ? fmt::format("The arrow of {} can only lead to {}", name, partner)
      : has_arrows         ? fmt::format("Only the arrow of {} can lead to {}", partner, name)
      : onward             ? fmt::format("From {} the path can only go on to {}", name, partner)
                           : fmt::format("The path can only come to {} from {}", name, partner);
  const std::string reason = not_an_end(notes, node, {leaves ? puzzle.size() - 1 : 0}, narrator);
  const std::string result =
      notes.lines().is_joined(way)
          ? "their join" + narrator.cite({Fact::Kind::join, puzzle.from(way), way}) + " runs"
          : "the two are joined";
  return fmt::format("{}{}, so {} in that direction.{}", claim, reason, result,
                     Narrator::rejecting(rejections));
}

std::string tell_one_way(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  std::string text;
  for (const Fact& fact : deduction.facts) {
    text += (text.empty() ? "" : " ") + tell_one_lead(notes, deduction.focus, fact.what, narrator);
  }
  return text;
}

Facts find_loop(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  const SolvedPuzzle& puzzle = notes.puzzle();
  if (spot.joins != 1 || spot.length == 2 || (puzzle.closed && spot.length == puzzle.size())) {
    return {};
  }
  const int way = puzzle.way_between(node, spot.far_end);
  if (way == none || !notes.lines().is_undecided(way)) return {};
  return {{Fact::Kind::cut, node, way}};
}

std::string tell_loop(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const Lines::Spot& spot = notes.lines()[deduction.focus];
  return fmt::format(
      "{} are the two ends of one line of {}{}. Joining them would close a loop, so they are not "
      "joined.",
      narrator.cells({deduction.focus, spot.far_end}), counted(spot.length, "cell"),
      narrator.cite_all());
}

Facts find_mismatch(const Notes& notes, int node) {
  Facts facts;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (notes.lines().is_undecided(way) && !notes.reach().can_use(way)) {
      facts.push_back({Fact::Kind::cut, node, way});
    }
  }
  return facts;
}

/// "r3c4 can hold only 5 or 7", or for a filled cell "r3c4 holds 5".
std::string tell_numbers(const Notes& notes, int node, Narrator& narrator) {
  return fmt::format("{} {} {}", narrator.cell(node),
                     notes.is_empty(node) ? "can hold only" : "holds",
                     narrator.numbers(notes.reach().numbers().list(node)));
}

std::string tell_mismatch(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  std::vector<int> others;
  bool is_by_direction = false;
  for (const Fact& fact : deduction.facts) {
    others.push_back(puzzle.to(fact.what));
    notes.reach().numbers().for_each(deduction.focus, [&](int number) {
      for (const int next : {puzzle.beside(number, -1), puzzle.beside(number, 1)}) {
        is_by_direction |= next != none && notes.reach().has(others.back(), next);
      }
    });
  }
  std::string text = tell_numbers(notes, deduction.focus, narrator);
  for (const int other : narrator.in_reading_order(others)) {
    text += "; " + tell_numbers(notes, other, narrator);
  }
  return fmt::format("{}. So {} is not joined to {}: their numbers cannot follow one another{}.",
                     text, narrator.cell(deduction.focus), narrator.cells(others, "or"),
                     is_by_direction ? " by a move that is still open" : "");
}

}  // namespace

const Technique two_ways{.name = "two-ways",
                         .grade = Grade::medium,
                         .grade_by_lines = Grade::easy,
                         .focus = Technique::Focus::unjoined_node,
                         .effort = 3,
                         .find = find_two_ways,
                         .tell = tell_two_ways};

const Technique one_way{.name = "one-way",
                        .grade = Grade::medium,
                        .grade_by_lines = Grade::easy,
                        .focus = Technique::Focus::unjoined_node,
                        .effort = 4,
                        .lists_facts = true,
                        .find = find_one_way,
                        .tell = tell_one_way};

const Technique loop{.name = "loop",
                     .grade = Grade::medium,
                     .focus = Technique::Focus::unjoined_node,
                     .longest_stretch = 0,
                     .effort = 4,
                     .find = find_loop,
                     .tell = tell_loop};

const Technique mismatch{.name = "mismatch",
                         .grade = Grade::hard,
                         .focus = Technique::Focus::unjoined_node,
                         .counts_moves = true,
                         .effort = 12,
                         .lists_facts = true,
                         .find = find_mismatch,
                         .tell = tell_mismatch};

}  // namespace leaper::logic
