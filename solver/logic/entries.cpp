#include "logic/entries.hpp"

#include <algorithm>

namespace leaper::logic {

Entries::Entries(const SolvedPuzzle& puzzle)
    : puzzle_(&puzzle),
      numbers_(puzzle.size(), none),
      nodes_(puzzle.size(), none),
      empty_(full_row(puzzle.size())),
      missing_(empty_) {
  entered_.reserve(puzzle.size());
}

Stretch Entries::stretch_of(int number, int longest) const {
  assert(is_missing(number));
  const int size = puzzle_->size();
  if (missing_count() == size) return {.length = size, .modulus = size};
  Stretch stretch{.below = puzzle_->beside(number, -1),
                  .above = puzzle_->beside(number, 1),
                  .first = number,
                  .length = 1,
                  .modulus = size};
  const auto goes_on = [&](int next) {
    return next != none && is_missing(next) && stretch.length <= longest;
  };
  for (; goes_on(stretch.below); ++stretch.length) {
    stretch.first = stretch.below;
    stretch.below = puzzle_->beside(stretch.below, -1);
  }
  for (; goes_on(stretch.above); ++stretch.length) {
    stretch.above = puzzle_->beside(stretch.above, 1);
  }
  return stretch;
}

NumberRange Entries::movers(const TrailCondition& condition) const {
  NumberRange range{0, puzzle_->size()};
  for (const int node : condition.later) {
    range.high = std::min(range.high, is_empty(node) ? puzzle_->size() - 1 : number_in(node));
  }
  if (condition.earlier != none) {
    range.low = 1 + (is_empty(condition.earlier) ? 0 : number_in(condition.earlier));
  }
  return range;
}

bool Entries::trail_lets_pass(int way, int number) const {
  const std::span<const TrailCondition> conditions = puzzle_->conditions(way);
  const auto fits = [&](const TrailCondition& condition) {
    return movers(condition).contains(number);
  };
  return conditions.empty() || std::any_of(conditions.begin(), conditions.end(), fits);
}

void Entries::enter(int node, int number) {
  numbers_[node] = number;
  nodes_[number] = node;
  empty_.reset(0, node);
  missing_.reset(0, number);
  entered_.push_back(node);
}

void Entries::keep_entries(std::size_t count) {
  for (; entered_.size() > count; entered_.pop_back()) {
    const int node = entered_.back();
    empty_.set(0, node);
    missing_.set(0, numbers_[node]);
    nodes_[numbers_[node]] = none;
    numbers_[node] = none;
  }
}

}  // namespace leaper::logic
