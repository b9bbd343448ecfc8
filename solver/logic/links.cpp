// Techniques that decide which moves the path makes, before it is known with what numbers.

#include <fmt/core.h>

#include "logic/technique.hpp"
#include "logic/words.hpp"
#include "rules/words.hpp"

namespace leaper::logic {
namespace {

/// Why an empty cell is neither end of the path, if the grid does not show it.
std::string not_an_end(const Notes& notes, int node, std::vector<int> ends, Words& words) {
  if (notes.network().closed || !notes.counts_moves() || !notes.is_empty(node)) return "";
  std::erase_if(ends, [&](int end) { return !notes.is_missing(end); });
  return ends.empty() ? "" : fmt::format(", and cannot hold {}", words.numbers(ends));
}

Facts find_two_ways(const Notes& notes, int node) {
  const Lines& lines = notes.lines();
  if (lines[node].ways != 2 || lines[node].joins == 2) return {};
  if (notes.may_start(node) || notes.may_finish(node)) return {};
  Facts facts;
  for (const int way : notes.ways_where(node, [&](int way) { return lines.is_undecided(way); })) {
    facts.push_back({Fact::Kind::join, node, way});
  }
  return facts;
}

std::string tell_two_ways(const Notes& notes, const Deduction& deduction, Words& words) {
  const int node = deduction.focus;
  const std::vector<int> ways =
      notes.ways_where(node, [&](int way) { return notes.lines().is_open(way); });
  return fmt::format("{} has only two ways left, to {}{}, so it is joined to both.",
                     words.spot(notes, node), words.far_ends(notes, ways),
                     not_an_end(notes, node, {0, notes.network().size() - 1}, words));
}

Facts find_one_way(const Notes& notes, int node) {
  const Lines& lines = notes.lines();
  const bool one_exit = lines[node].exits == 1 && !notes.may_finish(node);
  const bool one_entry = lines[node].entries == 1 && !notes.may_start(node);
  if (!one_exit && !one_entry) return {};
  const Network& network = notes.network();
  for (int way = network.first_way[node]; way < network.first_way[node + 1]; ++way) {
    const Fact leaving{Fact::Kind::lead, node, way};
    const Fact entering{Fact::Kind::lead, network.ways[way].to, network.ways[way].back};
    if (one_exit && lines.leads_out(way) && !notes.knows(leaving)) return {leaving};
    if (one_entry && lines.leads_in(way) && !notes.knows(entering)) return {entering};
  }
  return {};
}

std::string tell_one_way(const Notes& notes, const Deduction& deduction, Words& words) {
  const int node = deduction.focus;
  const Way& way = notes.network().ways[deduction.facts[0].what];
  const bool leaves = way.from == node;
  const bool onward = words.is_upward(leaves ? 1 : -1);
  const int partner = leaves ? way.to : way.from;
  // Where moves run both ways, it is the neighbours' numbers or lines that leave only one.
  const std::vector<Way>& ways = notes.network().ways;
  const std::vector<int> others = notes.ways_where(node, [&](int other) {
    return ways[other].to != partner && notes.lines().is_open(other) &&
           ways[leaves ? other : ways[other].back].is_move;
  });
  const std::string aside =
      others.empty() ? ""
                     : fmt::format(" (counting up, {} can only come {} it)",
                                   words.far_ends(notes, others), onward ? "before" : "after");
  return fmt::format("{} can only {} {}{}{}, so the two are joined in that direction.",
                     words.spot(notes, node), onward ? "lead on to" : "be entered from",
                     words.spot(notes, partner), aside,
                     not_an_end(notes, node, {leaves ? notes.network().size() - 1 : 0}, words));
}

Facts find_loop(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  const Network& network = notes.network();
  if (spot.joins != 1 || (network.closed && spot.length == network.size())) return {};
  const int way = network.way_between(node, spot.far_end);
  if (way == none || !notes.lines().is_undecided(way)) return {};
  return {{Fact::Kind::cut, node, way}};
}

std::string tell_loop(const Notes& notes, const Deduction& deduction, Words& words) {
  const Lines::Spot& spot = notes.lines()[deduction.focus];
  return fmt::format(
      "{} are the two ends of one line of {}. Joining them would close a loop, so they are not "
      "joined.",
      words.cells({deduction.focus, spot.far_end}), counted(spot.length, "cell"));
}

Facts find_mismatch(const Notes& notes, int node) {
  const Network& network = notes.network();
  Facts facts;
  for (int way = network.first_way[node]; way < network.first_way[node + 1]; ++way) {
    if (notes.lines().is_undecided(way) && !notes.reach().can_use(way, notes.lines())) {
      facts.push_back({Fact::Kind::cut, node, way});
    }
  }
  return facts;
}

/// "r3c4 can hold only 5 or 7", or for a filled cell "r3c4 holds 5".
std::string tell_numbers(const Notes& notes, int node, Words& words) {
  return fmt::format("{} {} {}", words.cell(node), notes.is_empty(node) ? "can hold only" : "holds",
                     words.numbers(notes.reach().numbers().list(node)));
}

std::string tell_mismatch(const Notes& notes, const Deduction& deduction, Words& words) {
  std::vector<int> others;
  std::string text = tell_numbers(notes, deduction.focus, words);
  bool is_by_direction = false;
  for (const Fact& fact : deduction.facts) {
    others.push_back(notes.network().ways[fact.what].to);
    text += "; " + tell_numbers(notes, others.back(), words);
    is_by_direction |= !notes.lines().leads_out(fact.what) || !notes.lines().leads_in(fact.what);
  }
  return fmt::format("{}. So {} is not joined to {}: their numbers cannot follow one another{}.",
                     text, words.cell(deduction.focus), words.cells(others, "or"),
                     is_by_direction ? " in a direction still open" : "");
}

}  // namespace

const Technique two_ways{.name = "two-ways",
                         .grade = Grade::medium,
                         .grade_by_lines = Grade::easy,
                         .effort = 3,
                         .find = find_two_ways,
                         .tell = tell_two_ways};

const Technique one_way{.name = "one-way",
                        .grade = Grade::medium,
                        .grade_by_lines = Grade::easy,
                        .effort = 4,
                        .find = find_one_way,
                        .tell = tell_one_way};

const Technique loop{
    .name = "loop", .grade = Grade::medium, .effort = 4, .find = find_loop, .tell = tell_loop};

const Technique mismatch{.name = "mismatch",
                         .grade = Grade::hard,
                         .needs = Technique::Needs::counting,
                         .effort = 12,
                         .lists_facts = true,
                         .find = find_mismatch,
                         .tell = tell_mismatch};

}  // namespace leaper::logic
