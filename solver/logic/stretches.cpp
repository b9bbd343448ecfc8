// Techniques about the routes of a stretch. A route takes, for each missing number in turn, a cell
// in that number's reach. Routes that visit a cell twice are not told apart, which only ever adds
// routes, so what holds for all of these holds for the true one.
//
// Both techniques show that a cell belongs to some stretch. That can only be the stretch that has
// the cell in the solution, so no other is tried, which saves time and changes nothing.

#include <map>

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "logic/narrator.hpp"
#include "logic/technique.hpp"

namespace leaper::logic {
namespace {

// Beyond this many missing numbers a stretch has more routes than a player can survey.
constexpr int longest_surveyed = 10;

/// The stretch that has an empty cell in the solution, unless it is too long.
std::optional<Stretch> own_stretch(const Notes& notes, int node) {
  if (!notes.is_empty(node) || !notes.is_missing(node)) return std::nullopt;
  const Stretch stretch = notes.stretch_of(node, longest_surveyed);
  return stretch.length <= longest_surveyed ? std::optional(stretch) : std::nullopt;
}

/// How many numbers of a stretch can reach a cell.
int count_at(const Notes& notes, const Stretch& stretch, int node) {
  int count = 0;
  for (int index = 0; index < stretch.length; ++index) {
    count += notes.reach().has(node, stretch.number(index)) ? 1 : 0;
  }
  return count;
}

/// Marks the places of a stretch's numbers that routes from given places pass through.
class Survey {
 public:
  Survey(const Notes& notes, const Stretch& stretch, int direction, int avoided = none)
      : notes_(notes),
        stretch_(stretch),
        direction_(direction),
        avoided_(avoided),
        seen_(notes.puzzle().size()) {}

  bool saw(int index, int node) const { return (seen_[node] & bit(index)) != 0; }

  /// Follows the routes from `node` as the number at `index`, which can reach it. When a cell is
  /// avoided, it stops at the first that gets to the end of the stretch, and returns whether one
  /// does.
  bool follow(int index, int node) {
    if (node == avoided_ || saw(index, node)) return false;
    seen_[node] |= bit(index);
    notes_.meter().spend();
    const int next = index + direction_;
    if (next < 0 || next == stretch_.length) return avoided_ != none;
    const Word* places = notes_.reach().places().row(stretch_.number(next));
    const int mover = stretch_.number(std::min(index, next));
    for (const auto [way, to] : notes_.puzzle().ways(node)) {
      const int move = direction_ > 0 ? way : back(way);
      if (has_number(places, to) && !saw(next, to) && notes_.lines().leads_out(move) &&
          notes_.lets_pass(move, mover) && follow(next, to)) {
        return true;
      }
    }
    return false;
  }

 private:
  const Notes& notes_;
  const Stretch& stretch_;
  int direction_;
  int avoided_;
  /// For each node, a bit for each index.
  boost::container::small_vector<std::uint16_t, 256> seen_;
};

Facts find_bottleneck(const Notes& notes, int node) {
  const Reach& reach = notes.reach();
  const std::optional<Stretch> stretch = own_stretch(notes, node);
  if (!stretch) return {};
  const int own_count = count_at(notes, *stretch, node);
  if (own_count == reach.number_count(node)) return {};
  Survey survey(notes, *stretch, 1, node);
  bool avoids = false;
  reach.places().for_each(stretch->first,
                          [&](int start) { avoids = avoids || survey.follow(0, start); });
  Facts facts;
  if (avoids) return facts;
  reach.numbers().for_each(node, [&](int number) {
    if (stretch->contains(number) == (own_count == 1)) {
      facts.push_back({own_count == 1 ? Fact::Kind::place : Fact::Kind::strike, node, number});
    }
  });
  return facts;
}

std::string tell_bottleneck(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  const int node = deduction.focus;
  const Stretch stretch = notes.stretch_of(node);
  const std::string premise =
      fmt::format("Every route {} passes through {}{}", narrator.span(notes, stretch),
                  narrator.cell(node), narrator.route_remark(notes, stretch));
  if (deduction.places()) {
    return fmt::format("{}, always with the same number, so {}.", premise,
                       narrator.placing(notes, deduction.facts[0]));
  }
  std::vector<int> left = notes.reach().numbers().list(node);
  std::erase_if(left, [&](int number) { return !stretch.contains(number); });
  return fmt::format("{}, so that cell holds {}.", premise, narrator.numbers(left));
}

Facts find_only_stretch(const Notes& notes, int node) {
  const Reach& reach = notes.reach();
  Facts facts;
  if (reach.number_count(node) > longest_surveyed) return facts;
  const std::optional<Stretch> stretch = own_stretch(notes, node);
  if (!stretch || count_at(notes, *stretch, node) < reach.number_count(node)) return facts;
  Survey onward(notes, *stretch, 1);
  Survey backward(notes, *stretch, -1);
  reach.numbers().for_each(node, [&](int number) {
    onward.follow(stretch->index_of(number), node);
    backward.follow(stretch->index_of(number), node);
  });
  for (int index = 0; index < stretch->length; ++index) {
    reach.places().for_each(stretch->number(index), [&](int other) {
      if (onward.saw(index, other) || backward.saw(index, other)) return;
      facts.push_back({Fact::Kind::strike, other, stretch->number(index)});
    });
  }
  return facts;
}

std::string tell_only_stretch(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  std::map<int, std::vector<int>> by_number;
  for (const Fact& fact : deduction.facts) {
    by_number[notes.puzzle().shown(fact.what)].push_back(fact.node);
    narrator.exclude(fact.node);
  }
  std::vector<std::string> parts;
  parts.reserve(by_number.size());
  for (const auto& [shown, nodes] : by_number) {
    parts.push_back(fmt::format("{} in {}", shown, narrator.cells(nodes, "or")));
  }
  const Stretch stretch = notes.stretch_of(deduction.focus);
  return fmt::format(
      "Only the stretch {} can reach {}{}, so it must pass through there. It could not do so with "
      "{}.",
      narrator.span(notes, stretch), narrator.cell(deduction.focus),
      narrator.route_remark(notes, stretch), fmt::join(parts, ", nor with "));
}

}  // namespace

const Technique bottleneck{.name = "bottleneck",
                           .grade = Grade::hard,
                           .focus = Technique::Focus::empty_node,
                           .counts_moves = true,
                           .effort = 12,
                           .reserves_cells = true,
                           .find = find_bottleneck,
                           .tell = tell_bottleneck};

const Technique only_stretch{.name = "only-stretch",
                             .grade = Grade::hard,
                             .focus = Technique::Focus::empty_node,
                             .counts_moves = true,
                             .effort = 12,
                             .lists_facts = true,
                             .find = find_only_stretch,
                             .tell = tell_only_stretch};

}  // namespace leaper::logic
