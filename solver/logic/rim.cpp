// The path meets the rim in order. Its early part and its late part are both unbroken and cannot
// cross, so they cannot alternate round the rim:
//
//     . 5 x 9 .     If x were below 5, the path between x and 2 would fence 5 off from 9.
//     . . . . .     So x is above 5. With a number above 9 elsewhere on the rim, it is below 9.
//     . . 2 . .

#include <algorithm>

#include <fmt/format.h>

#include "logic/narrator.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

/// The number in a node, or its rank as a waypoint; otherwise `none`.
int turn_of(const Notes& notes, int node) {
  return notes.counts_moves() ? notes.number_in(node) : notes.puzzle().rank_of(node);
}

/// Of the rim's nodes whose turn is known: the two on either side of a cell, and the extremes.
struct RimView {
  int low = none;
  int high = none;
  int lowest = none;
  int highest = none;
};

/// All `none` unless the node is on the rim, and its own turn is unknown.
RimView view_from(const Notes& notes, int node) {
  const Embedding& embedding = notes.puzzle().embedding();
  const int place = embedding.place_on_rim(node);
  RimView view;
  if (place == none || turn_of(notes, node) != none) return view;
  const std::vector<int>& rim = embedding.rim();
  notes.meter().spend(1 + rim.size() / 16);
  for (std::size_t step = place + 1; step < place + rim.size(); ++step) {
    const int other = rim[step < rim.size() ? step : step - rim.size()];
    const int turn = turn_of(notes, other);
    if (turn == none) continue;
    if (view.low == none) view = {other, other, other, other};
    view.high = other;
    if (turn < turn_of(notes, view.lowest)) view.lowest = other;
    if (turn > turn_of(notes, view.highest)) view.highest = other;
  }
  if (view.low != none && turn_of(notes, view.low) > turn_of(notes, view.high)) {
    std::swap(view.low, view.high);
  }
  return view;
}

/// The number that a fact strikes, or the rank of the waypoint whose line it cuts off.
int turn_of(const Notes& notes, const Fact& fact) {
  return fact.is_about_way() ? notes.lines()[notes.puzzle().to(fact.what)].waypoint : fact.what;
}

Facts find_rim(const Notes& notes, int node) {
  const RimView view = view_from(notes, node);
  Facts facts;
  if (view.low == none) return facts;
  const int least = view.low == view.lowest ? 0 : turn_of(notes, view.low);
  const int most = view.high == view.highest ? any_length : turn_of(notes, view.high);
  const auto consider = [&](const Fact& fact) {
    const int turn = turn_of(notes, fact);
    if (turn != none && (turn < least || turn > most)) facts.push_back(fact);
  };
  if (notes.counts_moves()) {
    notes.reach().numbers().for_each(node, [&](int number) {
      consider({Fact::Kind::strike, node, number});
    });
    return facts;
  }
  for (const auto [way, to] : notes.puzzle().ways(node)) {
    if (notes.lines().is_undecided(way)) consider({Fact::Kind::cut, node, way});
  }
  return facts;
}

std::string tell_rim(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const int node = deduction.focus;
  const RimView view = view_from(notes, node);
  const auto name = [&](int at) { return narrator.spot(notes, at); };
  const bool is_upward = narrator.is_upward(1);
  std::string text =
      fmt::format("{} lies on the rim between {} and {}.", narrator.cell(node),
                  name(is_upward ? view.low : view.high), name(is_upward ? view.high : view.low));
  for (const bool is_early : {is_upward, !is_upward}) {
    const bool applies =
        std::any_of(deduction.facts.begin(), deduction.facts.end(), [&](const Fact& fact) {
          return (turn_of(notes, fact) < turn_of(notes, view.low)) == is_early;
        });
    if (!applies) continue;
    text += fmt::format(
        " If it came {0} {1}, the path between it and {2}, also on the rim, would fence {1} off "
        "from {3}.",
        is_early == is_upward ? "before" : "after", name(is_early ? view.low : view.high),
        name(is_early ? view.lowest : view.highest), name(is_early ? view.high : view.low));
  }
  std::vector<int> items;
  for (const Fact& fact : deduction.facts) {
    items.push_back(fact.is_about_way() ? notes.puzzle().to(fact.what) : fact.what);
  }
  if (notes.counts_moves())
    return fmt::format("{} So it is not {}.", text, narrator.numbers(items));
  return fmt::format("{} So it is not joined to {}{}.", text, narrator.line_ends(notes, items),
                     narrator.cite_all());
}

}  // namespace

const Technique rim{.name = "rim",
                    .grade = Grade::hard,
                    .focus = Technique::Focus::empty_node,
                    .needs_plane = true,
                    .effort = 12,
                    .lists_facts = true,
                    .find = find_rim,
                    .tell = tell_rim};

}  // namespace leaper::logic
