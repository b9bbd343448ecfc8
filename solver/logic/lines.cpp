#include "logic/lines.hpp"

namespace leaper::logic {

Lines::Lines(const SolvedPuzzle& puzzle)
    : puzzle_(&puzzle),
      marks_(puzzle.way_count()),
      spots_(puzzle.size()),
      unjoined_(full_row(puzzle.size())),
      is_changed_(puzzle.size()) {
  for (int way = 0; way < puzzle.way_count(); ++way) {
    if (puzzle.is_move(way)) reopen(way);
  }
  for (int node = 0; node < puzzle.size(); ++node) spots_[node].far_end = node;
  for (int rank = 0; rank < std::ssize(puzzle.waypoints); ++rank) {
    spots_[puzzle.waypoints[rank]].waypoint = rank;
  }
  changes_.reserve(puzzle.way_count());
  former_ends_.reserve(2 * spots_.size());
}

void Lines::join(int way) {
  if (is_joined(way)) return;
  const int from = puzzle_->from(way);
  const int to = puzzle_->to(way);
  for (const int node : {from, to}) {
    if (!is_open(way) || spots_[node].joins == 2) return fail(Fault::Kind::clash, node);
  }
  changes_.push_back({way, true});
  marks_[way] |= joined;
  marks_[back(way)] |= joined;
  merge(from, to);
  for (const int node : {from, to}) {
    if (++spots_[node].joins == 2) unjoined_.reset(0, node);
    touch(node);
  }
}

void Lines::merge(int a, int b) {
  const Spot near_a = spots_[a];
  const Spot near_b = spots_[b];
  for (const int node : {near_a.far_end, near_b.far_end}) {
    const Spot& end = spots_[node];
    former_ends_.push_back({node, end.far_end, end.length, end.waypoint});
  }
  if (near_a.far_end == b) {
    if (!puzzle_->closed || near_a.length < puzzle_->size()) fail(Fault::Kind::loop, a);
    return;
  }
  if (puzzle_->skips_waypoints(near_a.waypoint, near_b.waypoint)) fail(Fault::Kind::order, a);
  const auto extend = [this](const Spot& own, const Spot& other) {
    Spot& end = spots_[own.far_end];
    end.far_end = other.far_end;
    end.length = own.length + other.length;
    if (end.waypoint == none) end.waypoint = other.waypoint;
  };
  extend(near_a, near_b);
  extend(near_b, near_a);
}

void Lines::unjoin(int way) {
  marks_[way] &= ~joined;
  marks_[back(way)] &= ~joined;
  for (const int node : {puzzle_->from(way), puzzle_->to(way)}) {
    if (spots_[node].joins-- == 2) unjoined_.set(0, node);
    const FormerEnd former = former_ends_.back();
    former_ends_.pop_back();
    Spot& end = spots_[former.node];
    end.far_end = former.far_end;
    end.length = former.length;
    end.waypoint = former.waypoint;
  }
}

void Lines::lead(int way) {
  join(way);
  bar(back(way));
}

void Lines::close(int way) {
  const int from = puzzle_->from(way);
  const int to = puzzle_->to(way);
  changes_.push_back({way, false});
  marks_[way] &= ~out;
  marks_[back(way)] &= ~in;
  --spots_[from].exits;
  --spots_[to].entries;
  touch(from);
  touch(to);
  if (is_open(way)) return;
  --spots_[from].ways;
  --spots_[to].ways;
  if (is_joined(way)) fail(Fault::Kind::clash, from);
}

void Lines::reopen(int way) {
  Spot& from = spots_[puzzle_->from(way)];
  Spot& to = spots_[puzzle_->to(way)];
  const int new_edges = is_open(way) ? 0 : 1;
  from.ways += new_edges;
  to.ways += new_edges;
  ++from.exits;
  ++to.entries;
  marks_[way] |= out;
  marks_[back(way)] |= in;
}

[[gnu::flatten]] void Lines::restore(const Version& version) {
  assert(changed_.empty());
  for (; changes_.size() > version.changes; changes_.pop_back()) {
    if (changes_.back().is_join) {
      unjoin(changes_.back().way);
    } else {
      reopen(changes_.back().way);
    }
  }
  fault_ = version.fault;
}

void Lines::fail(Fault::Kind kind, int node) {
  if (!fault_) fault_ = Fault{kind, node};
}

inline void Lines::touch(int node) {
  if (is_changed_[node] == 0) changed_.push_back(node);
  is_changed_[node] = 1;
}

[[gnu::flatten]] void Lines::close_rival_ways(int node) {
  const Spot& spot = spots_[node];
  const bool is_decided = spot.ways == spot.joins && spot.exits == 1 && spot.entries == 1;
  if (spot.joins == 0 || is_decided) return;
  int exit = none;
  int entry = none;
  for (const auto [way, to] : puzzle_->ways(node)) {
    if (marks_[way] == (joined | out)) exit = way;
    if (marks_[way] == (joined | in)) entry = way;
  }
  if (spot.joins == 1 && exit == none && entry == none) return;
  for (const auto [way, to] : puzzle_->ways(node)) {
    if (!is_open(way)) continue;
    if (spot.joins == 2 && !is_joined(way)) cut(way);
    if (exit != none && way != exit) bar(way);
    if (entry != none && way != entry) bar(back(way));
  }
}

}  // namespace leaper::logic
