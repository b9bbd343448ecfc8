#include "logic/lines.hpp"

namespace leaper::logic {

Lines::Lines(const Network& network)
    : network_(&network),
      marks_(network.ways.size()),
      spots_(network.size()),
      is_changed_(network.size()) {
  for (std::size_t index = 0; index < marks_.size(); ++index) {
    const Way& way = network.ways[index];
    ++spots_[way.from].ways;
    if (!way.is_move) continue;
    marks_[index] |= out;
    marks_[way.back] |= in;
    ++spots_[way.from].exits;
    ++spots_[way.to].entries;
  }
  for (int node = 0; node < network.size(); ++node) spots_[node].far_end = node;
  for (int rank = 0; rank < std::ssize(network.waypoints); ++rank) {
    spots_[network.waypoints[rank]].waypoint = rank;
  }
}

void Lines::join(int way) {
  if (is_joined(way)) return;
  const Way& link = network_->ways[way];
  for (const int node : {link.from, link.to}) {
    if (!is_open(way) || spots_[node].joins == 2) return fail(Fault::Kind::clash, node);
  }
  marks_[way] |= joined;
  marks_[link.back] |= joined;
  merge(link.from, link.to);
  for (const int node : {link.from, link.to}) {
    ++spots_[node].joins;
    touch(node);
  }
}

void Lines::merge(int a, int b) {
  const Spot near_a = spots_[a];
  const Spot near_b = spots_[b];
  if (near_a.far_end == b) {
    if (!network_->closed || near_a.length < network_->size()) fail(Fault::Kind::loop, a);
    return;
  }
  if (network_->skips_waypoints(near_a.waypoint, near_b.waypoint)) fail(Fault::Kind::order, a);
  const auto extend = [this](const Spot& own, const Spot& other) {
    Spot& end = spots_[own.far_end];
    end.far_end = other.far_end;
    end.length = own.length + other.length;
    if (end.waypoint == none) end.waypoint = other.waypoint;
  };
  extend(near_a, near_b);
  extend(near_b, near_a);
}

void Lines::lead(int way) {
  join(way);
  bar(network_->ways[way].back);
}

void Lines::bar(int way) {
  if (!leads_out(way)) return;
  const Way& link = network_->ways[way];
  marks_[way] &= ~out;
  marks_[link.back] &= ~in;
  --spots_[link.from].exits;
  --spots_[link.to].entries;
  for (const int node : {link.from, link.to}) {
    if (!is_open(way)) --spots_[node].ways;
    touch(node);
  }
  if (!is_open(way) && is_joined(way)) fail(Fault::Kind::clash, link.from);
}

void Lines::cut(int way) {
  bar(way);
  bar(network_->ways[way].back);
}

void Lines::fail(Fault::Kind kind, int node) {
  if (!fault_) fault_ = Fault{kind, node};
}

void Lines::touch(int node) {
  if (is_changed_[node] == 0) changed_.push_back(node);
  is_changed_[node] = 1;
}

void Lines::tidy(int node) {
  if (spots_[node].joins == 0) return;
  const int begin = network_->first_way[node];
  const int end = network_->first_way[node + 1];
  int exit = none;
  int entry = none;
  for (int way = begin; way < end; ++way) {
    if (marks_[way] == (joined | out)) exit = way;
    if (marks_[way] == (joined | in)) entry = way;
  }
  for (int way = begin; way < end; ++way) {
    if (!is_open(way)) continue;
    if (spots_[node].joins == 2 && !is_joined(way)) cut(way);
    if (exit != none && way != exit) bar(way);
    if (entry != none && way != entry) bar(network_->ways[way].back);
  }
}

}  // namespace leaper::logic
