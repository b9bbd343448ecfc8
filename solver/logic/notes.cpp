#include "logic/notes.hpp"

namespace leaper::logic {
namespace {

std::vector<int>& with_clues(std::vector<int>& filled, const Network& network) {
  filled.insert(filled.end(), network.clues.begin(), network.clues.end());
  return filled;
}

}  // namespace

Notes::Notes(const Network& network, Meter& meter, std::vector<int> filled)
    : network_(&network),
      meter_(&meter),
      numbers_(network.size(), none),
      nodes_(network.size(), none),
      missing_count_(network.size()),
      lines_(network),
      reach_(network, with_clues(filled, network)) {
  for (const int node : filled) {
    if (is_empty(node)) place(node, node);
  }
  for (const auto& [a, b] : network.links) lines_.join(network.way_between(a, b));
  settle();
}

bool Notes::may_hold_end(int node, int end) const {
  if (network_->closed) return false;
  if (counts_moves()) return reach_.has(node, end);
  return node == (end == 0 ? network_->waypoints.front() : network_->waypoints.back());
}

Stretch Notes::stretch_of(int number) const {
  Stretch stretch;
  int first = number;
  for (stretch.below = network_->beside(first, -1);
       stretch.below != none && stretch.below != number && is_missing(stretch.below);
       stretch.below = network_->beside(first, -1)) {
    first = stretch.below;
  }
  for (stretch.above = first; stretch.above != none && is_missing(stretch.above) &&
                              std::ssize(stretch.numbers) < network_->size();
       stretch.above = network_->beside(stretch.above, 1)) {
    stretch.numbers.push_back(stretch.above);
  }
  return stretch;
}

void Notes::write(std::span<const Fact> facts) {
  for (const auto& [kind, node, what] : facts) {
    switch (kind) {
      case Fact::Kind::place:
        place(node, what);
        if (counts_moves()) reach_.fill(node, what);
        break;
      case Fact::Kind::strike:
        reach_.strike(node, what);
        break;
      case Fact::Kind::join:
        lines_.join(what);
        break;
      case Fact::Kind::lead:
        lines_.lead(what);
        break;
      case Fact::Kind::cut:
        lines_.cut(what);
        break;
    }
  }
  settle();
}

bool Notes::knows(const Fact& fact) const {
  switch (fact.kind) {
    case Fact::Kind::place:
      return numbers_[fact.node] == fact.what;
    case Fact::Kind::strike:
      return !reach_.has(fact.node, fact.what);
    case Fact::Kind::join:
      return lines_.is_joined(fact.what);
    case Fact::Kind::lead:
      return lines_.is_joined(fact.what) && !lines_.leads_in(fact.what);
    case Fact::Kind::cut:
      return !lines_.is_open(fact.what);
  }
  return false;
}

void Notes::place(int node, int number) {
  numbers_[node] = number;
  nodes_[number] = node;
  --missing_count_;
  const int before = network_->beside(number, -1);
  const int after = network_->beside(number, 1);
  int unmet = (before != none && !is_missing(before) ? 1 : 0) +
              (after != none && !is_missing(after) ? 1 : 0);
  for (int way = network_->first_way[node]; way < network_->first_way[node + 1]; ++way) {
    const Way& link = network_->ways[way];
    const int other = numbers_[link.to];
    if (before == none) lines_.bar(link.back);
    if (after == none) lines_.bar(way);
    if (other == none) continue;
    if (other == before || other == after) {
      lines_.lead(other == after ? way : link.back);
      --unmet;
    } else {
      lines_.cut(way);
    }
  }
  if (unmet > 0) lines_.fail(Fault::Kind::clash, node);
}

void Notes::settle() {
  lines_.settle([this](int node) { reach_.wake(node); });
  if (counts_moves()) reach_.settle(lines_, *meter_);
}

inline bool Notes::is_stranded(int node) const {
  const Lines::Spot& spot = lines_[node];
  if (spot.ways >= 2 && spot.exits > 0 && spot.entries > 0) return false;
  return !(may_start(node) && spot.exits > 0) && !(may_finish(node) && spot.entries > 0);
}

std::optional<Fault> Notes::fault() const {
  if (lines_.fault()) return lines_.fault();
  const int size = network_->size();
  for (int number = 0; counts_moves() && number < size; ++number) {
    if (reach_.place_count(number) == 0) return Fault{Fault::Kind::no_place, number};
  }
  for (int node = 0; node < size; ++node) {
    if (is_stranded(node)) return Fault{Fault::Kind::stranded, node};
  }
  for (int node = 0; counts_moves() && node < size; ++node) {
    if (reach_.number_count(node) == 0) return Fault{Fault::Kind::no_number, node};
  }
  return std::nullopt;
}

}  // namespace leaper::logic
