#include "logic/reach.hpp"

#include <algorithm>

namespace leaper::logic {

Reach::Reach(const Network& network, const std::vector<int>& filled)
    : network_(&network),
      numbers_(network.size(), network.size()),
      places_(network.size(), network.size()),
      number_counts_(network.size()),
      place_counts_(network.size()),
      states_(network.size(), State::resting) {
  BitMatrix missing(1, network.size());
  for (int number = 0; number < network.size(); ++number) missing.set(0, number);
  for (const int node : filled) {
    missing.reset(0, node);
    numbers_.set(node, node);
    states_[node] = State::filled;
  }
  missing.for_each(0, [&](int node) {
    std::copy_n(missing.row(0), missing.words(), numbers_.row(node));
    wake(node);
  });
}

inline std::uint64_t Reach::above(int node, int word) const {
  const std::uint64_t* row = numbers_.row(node);
  if (word > 0) return row[word] << 1 | row[word - 1] >> 63;
  return row[0] << 1 | (network_->closed && has(node, network_->size() - 1) ? 1 : 0);
}

inline std::uint64_t Reach::below(int node, int word) const {
  const std::uint64_t* row = numbers_.row(node);
  if (word + 1 < numbers_.words()) return row[word] >> 1 | row[word + 1] << 63;
  const bool wraps = network_->closed && has(node, 0);
  return row[word] >> 1 | (wraps ? BitMatrix::bit(network_->size() - 1) : 0);
}

bool Reach::can_use(int way, const Lines& lines) const {
  const Way& link = network_->ways[way];
  for (int word = 0; word < numbers_.words(); ++word) {
    const std::uint64_t beside = (lines.leads_in(way) ? above(link.to, word) : 0) |
                                 (lines.leads_out(way) ? below(link.to, word) : 0);
    if ((numbers_.row(link.from)[word] & beside) != 0) return true;
  }
  return false;
}

std::uint64_t Reach::supported(int node, int word, const Lines& lines) const {
  // The numbers that some link can enter, that some link can leave, and that two links can pass.
  struct Support {
    std::uint64_t entered = 0;
    std::uint64_t left = 0;
    std::uint64_t passed = 0;

    void add(std::uint64_t enters, std::uint64_t leaves) {
      passed |= (entered & leaves) | (left & enters);
      entered |= enters;
      left |= leaves;
    }
  };
  Support drawn;
  Support free;
  // The ends of an open path need no neighbour on their outer side.
  if (!network_->closed && word == 0) free.add(1, 0);
  if (!network_->closed && word + 1 == numbers_.words()) {
    free.add(0, BitMatrix::bit(network_->size() - 1));
  }
  for (int way = network_->first_way[node]; way < network_->first_way[node + 1]; ++way) {
    if (!lines.is_open(way)) continue;
    const int other = network_->ways[way].to;
    const std::uint64_t enters = lines.leads_in(way) ? above(other, word) : 0;
    const std::uint64_t leaves = lines.leads_out(way) ? below(other, word) : 0;
    if (lines.is_joined(way)) {
      drawn.add(enters, leaves);
    } else {
      free.add(enters, leaves);
    }
  }
  if (lines[node].joins == 0) return free.passed;
  if (lines[node].joins == 2) return drawn.passed;
  return (drawn.entered & free.left) | (drawn.left & free.entered);
}

void Reach::revise(int node, const Lines& lines) {
  std::uint64_t* row = numbers_.row(node);
  bool changed = false;
  for (int word = 0; word < numbers_.words(); ++word) {
    if (row[word] == 0) continue;
    std::uint64_t lost = row[word] & ~supported(node, word, lines);
    changed = changed || lost != 0;
    row[word] &= ~lost;
    for (; indexed_ && lost != 0; lost &= lost - 1) {
      remove(node, word * 64 + std::countr_zero(lost));
    }
  }
  if (changed) wake_neighbours(node);
}

void Reach::settle(const Lines& lines, Meter& meter) {
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const int node = queue_[next];
    if (states_[node] == State::filled) continue;
    states_[node] = State::resting;
    if (meter.spend(1 + numbers_.words() / 8)) revise(node, lines);
  }
  queue_.clear();
  if (!indexed_ && !meter.exhausted()) index_places();
}

void Reach::index_places() {
  for (int node = 0; node < network_->size(); ++node) {
    numbers_.for_each(node, [&](int number) {
      places_.set(number, node);
      ++number_counts_[node];
      ++place_counts_[number];
    });
  }
  indexed_ = true;
}

void Reach::fill(int node, int number) {
  states_[node] = State::filled;
  numbers_.for_each(node, [&](int other) {
    if (other != number) remove(node, other);
  });
  wake_neighbours(node);
  places_.for_each(number, [&](int other) {
    if (other != node) strike(other, number);
  });
}

void Reach::strike(int node, int number) {
  if (!has(node, number)) return;
  remove(node, number);
  wake_neighbours(node);
}

void Reach::remove(int node, int number) {
  numbers_.reset(node, number);
  places_.reset(number, node);
  --number_counts_[node];
  --place_counts_[number];
}

inline void Reach::wake_neighbours(int node) {
  for (int way = network_->first_way[node]; way < network_->first_way[node + 1]; ++way) {
    wake(network_->ways[way].to);
  }
}

}  // namespace leaper::logic
