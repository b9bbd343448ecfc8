// Techniques that list the passages of a cell: the choices of ways that would complete its joins.
// Some passages fail. A way that is in none of the others is cut, and one that is in all is joined.

#include <algorithm>
#include <array>

#include <boost/container/static_vector.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/legs.hpp"
#include "logic/narrator.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

// A cell with more ways has more pairs than a player will try.
constexpr int most_ways_for_pairs = 4;

/// Ways out of one node. `second` is `none` if the node takes only one more join.
struct Passage {
  int first;
  int second;

  bool has(int way) const { return way == first || way == second; }
};

using FewWays = boost::container::static_vector<int, most_ways_for_pairs>;
using Passages = boost::container::static_vector<Passage, 6>;

bool may_be_end(const Notes& notes, int node) {
  return notes.may_start(node) || notes.may_finish(node);
}

/// The node has at most most_ways_for_pairs.
FewWays undecided_ways(const Notes& notes, int node) {
  FewWays ways;
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (notes.lines().is_undecided(way)) ways.push_back(way);
  }
  return ways;
}

/// The first pair is followed by the one that shares no way with it: if neither fails, nothing
/// follows.
Passages passages_of(const FewWays& ways, bool takes_two) {
  constexpr std::array<std::pair<std::size_t, std::size_t>, 6> pairs{
      {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {1, 2}, {0, 3}}};
  Passages passages;
  if (!takes_two) {
    for (const int way : ways) passages.push_back({way, none});
    return passages;
  }
  for (const auto& [i, j] : pairs) {
    if (j < ways.size()) passages.push_back({ways[i], ways[j]});
  }
  return passages;
}

/// `fails` may be slow, so it is not asked about a passage whose answer would change nothing.
template <typename Fails>
Facts conclusions(const Notes& notes, int node, bool takes_two, Fails&& fails) {
  const FewWays ways = undecided_ways(notes, node);
  const auto mask_of = [&](Passage passage) {
    unsigned mask = 0;
    for (std::size_t i = 0; i < ways.size(); ++i) mask |= unsigned{passage.has(ways[i])} << i;
    return mask;
  };
  unsigned in_some = 0;
  unsigned in_all = takes_two ? ~0U : 0;
  for (const Passage passage : passages_of(ways, takes_two)) {
    const unsigned mask = mask_of(passage);
    if (((mask & ~in_some) == 0 && (in_all & ~mask) == 0) || fails(passage)) continue;
    in_some |= mask;
    in_all &= mask;
  }
  Facts facts;
  for (std::size_t i = 0; i < ways.size(); ++i) {
    if ((in_some >> i & 1) == 0) {
      facts.push_back({Fact::Kind::cut, node, ways[i]});
    } else if ((in_all >> i & 1) != 0) {
      facts.push_back({Fact::Kind::join, node, ways[i]});
    }
  }
  return facts;
}

/// The passages that must fail for the facts to follow, in reading order.
std::vector<Passage> rejected_passages(const Notes& notes, const Deduction& deduction,
                                       bool takes_two) {
  const auto cell = [&](int way) {
    return way == none ? Cell() : notes.puzzle().cells[notes.puzzle().to(way)];
  };
  std::vector<Passage> rejected;
  for (Passage passage : passages_of(undecided_ways(notes, deduction.focus), takes_two)) {
    const auto contradicts = [&](const Fact& fact) {
      return passage.has(fact.what) == (fact.kind == Fact::Kind::cut);
    };
    if (takes_two && cell(passage.second) < cell(passage.first)) {
      std::swap(passage.first, passage.second);
    }
    if (std::any_of(deduction.facts.begin(), deduction.facts.end(), contradicts)) {
      rejected.push_back(passage);
    }
  }
  std::sort(rejected.begin(), rejected.end(), [&](Passage a, Passage b) {
    return std::pair(cell(a.first), cell(a.second)) < std::pair(cell(b.first), cell(b.second));
  });
  return rejected;
}

/// "So r3c4 is joined to r3c5, and not joined to r2c4."
std::string tell_conclusions(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  std::vector<int> joined;
  std::vector<int> cut;
  for (const Fact& fact : deduction.facts) {
    (fact.kind == Fact::Kind::cut ? cut : joined).push_back(fact.what);
  }
  for (const int way : cut) narrator.exclude(notes.puzzle().to(way));
  std::vector<std::string> parts;
  if (!joined.empty()) parts.push_back("joined to " + narrator.far_ends(notes, joined));
  if (!cut.empty()) parts.push_back("not joined to " + narrator.far_ends(notes, cut, "or"));
  return fmt::format("So {} is {}{}.", narrator.spot(notes, deduction.focus),
                     fmt::join(parts, ", and "), narrator.cite_all());
}

enum class Misfit { fits, loop, order, direction, numbers };

/// Whether some number in a node can come by one of its ways and go on by another.
bool has_number_between(const Notes& notes, int way, int other) {
  if (!notes.counts_moves()) return true;
  const SolvedPuzzle& puzzle = notes.puzzle();
  const auto passes = [&](int entry, int exit) {
    return notes.lines().leads_in(entry) && notes.lines().leads_out(exit) &&
           notes.reach().can_pass(puzzle.to(entry), puzzle.from(entry), puzzle.to(exit));
  };
  return passes(way, other) || passes(other, way);
}

/// Why the path cannot take both ways, which leave one node or the two ends of one line.
Misfit misfit_of(const Notes& notes, int way, int other) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const Lines& lines = notes.lines();
  const Lines::Spot& own = lines[puzzle.from(way)];
  const int a = puzzle.to(way);
  const int b = puzzle.to(other);
  const bool is_whole_tour = puzzle.closed && own.length + lines[a].length == puzzle.size();
  if (lines[a].far_end == b ? !is_whole_tour : a == b) return Misfit::loop;
  if (own.waypoint == none && puzzle.skips_waypoints(lines[a].waypoint, lines[b].waypoint)) {
    return Misfit::order;
  }
  if (!(lines.leads_in(way) && lines.leads_out(other)) &&
      !(lines.leads_out(way) && lines.leads_in(other))) {
    return Misfit::direction;
  }
  return own.joins > 0 || has_number_between(notes, way, other) ? Misfit::fits : Misfit::numbers;
}

int joined_way(const Notes& notes, int node) {
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (notes.lines().is_joined(way)) return way;
  }
  return none;
}

/// The ways that the far end of a line may take, if its near end takes `way`. Nothing if it may
/// take none, or has too many to try.
FewWays partners_of(const Notes& notes, int way) {
  const int node = notes.puzzle().from(way);
  const int far_end = notes.lines()[node].far_end;
  if (notes.puzzle().to(way) == far_end || may_be_end(notes, far_end)) return {};
  if (notes.lines()[far_end].ways > most_ways_for_pairs) return {};
  FewWays ways = undecided_ways(notes, far_end);
  const auto returns = [&](int other) { return notes.puzzle().to(other) == node; };
  ways.erase(std::remove_if(ways.begin(), ways.end(), returns), ways.end());
  return ways;
}

Facts find_way_pair(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  if (spot.ways < 3 || spot.ways > most_ways_for_pairs) return {};
  const bool takes_two = spot.joins == 0;
  if (takes_two && may_be_end(notes, node)) return {};
  return conclusions(notes, node, takes_two, [&](Passage passage) {
    const auto misfits = [&](int other) {
      return misfit_of(notes, passage.first, other) != Misfit::fits;
    };
    if (takes_two) return misfits(passage.second);
    if (!has_number_between(notes, passage.first, joined_way(notes, node))) return true;
    const FewWays partners = partners_of(notes, passage.first);
    return !partners.empty() && std::all_of(partners.begin(), partners.end(), misfits);
  });
}

std::string tell_misfit(const Notes& notes, int way, int other, Narrator& narrator) {
  const auto rank = [&](int of) { return notes.lines()[notes.puzzle().to(of)].waypoint; };
  if ((rank(way) < rank(other)) != narrator.is_upward(1)) std::swap(way, other);
  switch (misfit_of(notes, way, other)) {
    case Misfit::loop:
      return "that would close a loop";
    case Misfit::order:
      return fmt::format("the line would skip from {} to {}", narrator.waypoint(rank(way)),
                         narrator.waypoint(rank(other)));
    case Misfit::direction:
      return notes.lines().leads_out(way) == narrator.is_upward(1)
                 ? "the path could only leave by both"
                 : "the path could only arrive by both";
    case Misfit::numbers:
    case Misfit::fits:
      break;
  }
  return "no number can go between those two";
}

/// "r3c4 takes two of its ways, to ... Not r2c4 with r3c5, nor r2c4 with r3c3: why(passage)."
template <typename Why>
std::string tell_pairs(const Notes& notes, const Deduction& deduction, Narrator& narrator,
                       Why&& why) {
  std::vector<std::pair<std::string, std::string>> groups;
  for (const Passage passage : rejected_passages(notes, deduction, true)) {
    const std::string names = fmt::format("{} with {}", narrator.far_ends(notes, {passage.first}),
                                          narrator.far_ends(notes, {passage.second}));
    const std::string reason = misfit_of(notes, passage.first, passage.second) != Misfit::fits
                                   ? tell_misfit(notes, passage.first, passage.second, narrator)
                                   : why(passage);
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& group) { return group.second == reason; });
    if (same == groups.end()) {
      groups.emplace_back(names, reason);
    } else {
      same->first += ", nor " + names;
    }
  }
  const FewWays ways = undecided_ways(notes, deduction.focus);
  std::string text =
      fmt::format("{} takes two of its ways, to {}. ", narrator.spot(notes, deduction.focus),
                  narrator.far_ends(notes, {ways.begin(), ways.end()}));
  for (const auto& [names, reason] : groups) text += fmt::format("Not {}: {}. ", names, reason);
  return text;
}

/// Why the end of a line cannot take a way.
std::string tell_line_end(const Notes& notes, int way, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const int node = puzzle.from(way);
  const std::string name = narrator.spot(notes, node);
  const std::string target = narrator.far_ends(notes, {way});
  if (const int joined = joined_way(notes, node); !has_number_between(notes, way, joined)) {
    return fmt::format("{} is joined to {}, and no number there can go between that and {}.", name,
                       narrator.far_ends(notes, {joined}), target);
  }
  const int far_end = notes.lines()[node].far_end;
  std::vector<int> others;
  for (const int other : partners_of(notes, way)) others.push_back(puzzle.to(other));
  std::string text =
      fmt::format("With {} joined to {}, the other end of its line, {}, would have nowhere to go.",
                  name, target, narrator.spot(notes, far_end));
  for (const int other : narrator.in_reading_order(others)) {
    text += fmt::format(" Not {}: {}.", narrator.spot(notes, other),
                        tell_misfit(notes, way, puzzle.way_between(far_end, other), narrator));
  }
  return text;
}

std::string tell_way_pair(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  std::string text;
  if (notes.lines()[deduction.focus].joins == 0) {
    text = tell_pairs(notes, deduction, narrator, [](Passage) { return std::string(); });
  } else {
    for (const Passage passage : rejected_passages(notes, deduction, false)) {
      text += tell_line_end(notes, passage.first, narrator) + " ";
    }
  }
  return text + tell_conclusions(notes, deduction, narrator);
}

/// With waypoints, the ends of the path are known.
bool takes_two_joins(const Notes& notes, int node) {
  return notes.lines()[node].joins == 0 && !may_be_end(notes, node);
}

/// What goes wrong with the ways that a passage leaves: it completes its own node, and each
/// neighbour that takes only one more join.
std::optional<Blockage> blockage_by(const Notes& notes, Passage passage, BreadthFirst& search) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  boost::container::static_vector<int, 32> closed;
  const auto complete = [&](int node) {
    for (const auto [way, to] : puzzle.ways(node)) {
      if (!notes.lines().is_undecided(way) || passage.has(way) || passage.has(back(way))) continue;
      closed.insert(closed.end(), {way, back(way)});
    }
  };
  complete(puzzle.from(passage.first));
  for (const int way : {passage.first, passage.second}) {
    if (way != none && !takes_two_joins(notes, puzzle.to(way))) complete(puzzle.to(way));
  }
  return blockage_without(notes, {closed.data(), closed.size()}, search);
}

Facts find_crossing(const Notes& notes, int node) {
  const Lines::Spot& spot = notes.lines()[node];
  const bool takes_two = takes_two_joins(notes, node);
  if (spot.ways > most_ways_for_pairs || spot.ways - spot.joins < (takes_two ? 3 : 2)) return {};
  BreadthFirst search(notes.puzzle().size());
  return conclusions(notes, node, takes_two, [&](Passage passage) {
    if (takes_two && misfit_of(notes, passage.first, passage.second) != Misfit::fits) return true;
    return blockage_by(notes, passage, search).has_value();
  });
}

std::string tell_blockage(const Notes& notes, const Blockage& blockage, Narrator& narrator) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const auto label = [&](int node) {
    narrator.rest_on(puzzle.cells[node]);
    return narrator.given().clues.at(puzzle.cells[node]);
  };
  if (blockage.face.empty()) {
    const int a = label(puzzle.waypoints[blockage.leg]);
    const int b = label(puzzle.waypoints[blockage.leg + 1]);
    return fmt::format("no route would be left from waypoint {} to {}", std::min(a, b),
                       std::max(a, b));
  }
  for (const int node : blockage.face) narrator.rest_on(puzzle.cells[node]);
  // The cycle is read from its lowest waypoint, so that equal reasons are worded alike.
  std::array<int, 4> labels;
  std::transform(blockage.ends.begin(), blockage.ends.end(), labels.begin(), label);
  std::rotate(labels.begin(), std::min_element(labels.begin(), labels.end()), labels.end());
  const auto [low, high] = std::minmax(labels[1], labels[3]);
  return fmt::format(
      "waypoints {0}, {1}, {2} and {3} would lie in that order round the edge of the ways left, so "
      "the "
      "line from {0} to {2} would cross the line from {1} to {3}",
      labels[0], low, labels[2], high);
}

std::string tell_crossing(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  BreadthFirst search(notes.puzzle().size());
  const auto why = [&](Passage passage) {
    return tell_blockage(notes, blockage_by(notes, passage, search).value_or(Blockage{0}),
                         narrator);
  };
  std::string text;
  if (takes_two_joins(notes, deduction.focus)) {
    text = tell_pairs(notes, deduction, narrator, why);
  } else {
    for (const Passage passage : rejected_passages(notes, deduction, false)) {
      text += fmt::format("With {} joined to {}, {}. ", narrator.spot(notes, deduction.focus),
                          narrator.far_ends(notes, {passage.first}), why(passage));
    }
  }
  return text + tell_conclusions(notes, deduction, narrator);
}

}  // namespace

const Technique way_pair{.name = "way-pair",
                         .grade = Grade::hard,
                         .grade_by_lines = Grade::medium,
                         .focus = Technique::Focus::unjoined_node,
                         .effort = 8,
                         .lists_facts = true,
                         .find = find_way_pair,
                         .tell = tell_way_pair};

const Technique crossing{.name = "crossing",
                         .grade = Grade::hard,
                         .focus = Technique::Focus::unjoined_node,
                         .rule = Technique::Rule::waypoints,
                         .needs_plane = true,
                         .effort = 20,
                         .lists_facts = true,
                         .find = find_crossing,
                         .tell = tell_crossing};

}  // namespace leaper::logic
