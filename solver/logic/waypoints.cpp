// Techniques for puzzles whose clues give only the order of visiting.

#include <algorithm>

#include <fmt/core.h>

#include "logic/technique.hpp"
#include "logic/words.hpp"

namespace leaper::logic {
namespace {

Facts find_ends(const Notes& notes, int number) {
  const Network& network = notes.network();
  if (!notes.is_missing(number) || (number > 0 && number < network.size() - 1)) return {};
  const int node = number == 0 ? network.waypoints.front() : network.waypoints.back();
  return {{Fact::Kind::place, node, number}};
}

std::string tell_ends(const Notes& notes, const Deduction& deduction, Words& words) {
  const int number = deduction.focus;
  const int last_rank = static_cast<int>(notes.network().waypoints.size()) - 1;
  return fmt::format("The path {} on {}, so {} goes in {}.",
                     notes.network().shown(number) == 1 ? "starts" : "ends",
                     words.waypoint(number == 0 ? 0 : last_rank), words.number(notes, number),
                     words.cell(deduction.facts[0].node));
}

Facts find_order(const Notes& notes, int node) {
  const Network& network = notes.network();
  const Lines& lines = notes.lines();
  if (lines[node].joins == 2 || lines[node].waypoint == none) return {};
  for (int way = network.first_way[node]; way < network.first_way[node + 1]; ++way) {
    const int other = lines[network.ways[way].to].waypoint;
    if (lines.is_undecided(way) && network.skips_waypoints(other, lines[node].waypoint)) {
      return {{Fact::Kind::cut, node, way}};
    }
  }
  return {};
}

std::string tell_order(const Notes& notes, const Deduction& deduction, Words& words) {
  const Way& way = notes.network().ways[deduction.facts[0].what];
  int first = notes.lines()[way.from].waypoint;
  int second = notes.lines()[way.to].waypoint;
  if (!words.is_upward(second - first)) std::swap(first, second);
  return fmt::format("Joining {} would put {} next to {}, so they are not joined.",
                     words.cells({way.from, way.to}), words.waypoint(first),
                     words.waypoint(second));
}

/// The routes from one waypoint to the next. They pass no other waypoint.
class Leg {
 public:
  Leg(const Notes& notes, int rank)
      : notes_(notes), network_(notes.network()), rank_(rank), came_by_(network_.size()) {}

  /// The undecided ways that every route takes.
  std::vector<int> gates() {
    std::vector<int> route;
    if (!is_passable(none)) return route;
    for (int node = goal(); node != start(); node = network_.ways[route.back()].from) {
      route.push_back(came_by_[node]);
    }
    std::erase_if(route,
                  [&](int way) { return notes_.lines().is_joined(way) || is_passable(way); });
    return route;
  }

 private:
  static constexpr int unseen = -2;

  int start() const { return network_.waypoints[rank_]; }
  int goal() const { return network_.waypoints[rank_ + 1]; }

  bool is_passable(int avoided_way) {
    std::fill(came_by_.begin(), came_by_.end(), unseen);
    for (const int waypoint : network_.waypoints) came_by_[waypoint] = none;
    came_by_[goal()] = unseen;
    queue_.assign(1, start());
    for (std::size_t next = 0; next < queue_.size() && came_by_[goal()] == unseen; ++next) {
      const int node = queue_[next];
      for (int way = network_.first_way[node]; way < network_.first_way[node + 1]; ++way) {
        const int to = network_.ways[way].to;
        if (way == avoided_way || came_by_[to] != unseen || !notes_.lines().leads_out(way))
          continue;
        came_by_[to] = way;
        queue_.push_back(to);
      }
    }
    notes_.meter().spend(1 + queue_.size() / 4 + came_by_.size() / 256);
    return came_by_[goal()] != unseen;
  }

  const Notes& notes_;
  const Network& network_;
  int rank_;
  std::vector<int> came_by_;
  std::vector<int> queue_;
};

Facts find_gate(const Notes& notes, int rank) {
  if (rank + 1 >= std::ssize(notes.network().waypoints)) return {};
  const std::vector<int> gates = Leg(notes, rank).gates();
  if (gates.empty()) return {};
  return {{Fact::Kind::lead, notes.network().ways[gates.back()].from, gates.back()}};
}

std::string tell_gate(const Notes& notes, const Deduction& deduction, Words& words) {
  const Way& way = notes.network().ways[deduction.facts[0].what];
  const bool upward = words.is_upward(1);
  return fmt::format(
      "Every route from {} to {} that passes no other waypoint goes from {} to {}, so those are "
      "joined.",
      words.waypoint(deduction.focus + (upward ? 0 : 1)),
      words.waypoint(deduction.focus + (upward ? 1 : 0)), words.cell(upward ? way.from : way.to),
      words.cell(upward ? way.to : way.from));
}

}  // namespace

const Technique ends{
    .name = "ends", .needs = Technique::Needs::waypoints, .find = find_ends, .tell = tell_ends};

const Technique order{.name = "order",
                      .needs = Technique::Needs::waypoints,
                      .effort = 2,
                      .find = find_order,
                      .tell = tell_order};

const Technique gate{.name = "gate",
                     .grade = Grade::hard,
                     .needs = Technique::Needs::waypoints,
                     .effort = 12,
                     .find = find_gate,
                     .tell = tell_gate};

}  // namespace leaper::logic
