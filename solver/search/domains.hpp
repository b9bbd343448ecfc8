#pragma once

#include <cassert>
#include <vector>

#include "search/model.hpp"

namespace leaper::search {

/// Why bits were removed. Propagator::explain turns each into the facts that it rested on.
enum class Rule : std::uint8_t {
  decision,
  /// All the other ways to satisfy a clause are gone. The detail is the clause.
  clause,
  /// No two neighbours can hold the numbers before and after.
  unsupported,
  /// The number stands in another cell.
  taken,
  /// No other cell can hold some number, which is the detail.
  only_cell,
  /// The edge's cells cannot hold consecutive numbers.
  apart,
  /// The edge is in no pair, or in every pair, that can pass through the cell in the detail.
  edge_pairs,
  /// The edge would close a loop. The detail is one end of the chain.
  loop,
  // The detail of these is the cell that has its edges already, or needs this one.
  has_two_edges,
  has_entry,
  has_exit,
  needs_two_edges,
  needs_entry,
  needs_exit,
  /// One of those in move_conditions.cpp.
  move_conditions,
  /// One of those in waypoints.cpp.
  waypoints,
};
inline constexpr int rule_count = static_cast<int>(Rule::waypoints) + 1;

struct Reason {
  Rule rule = Rule::decision;
  int detail = 0;
};

/// Bits removed from a word.
struct Event {
  Word gone = 0;
  int word = 0;
  /// The word's event before this one, or -1.
  int previous = 0;
  int detail = 0;
  int level : 24 = 0;
  Rule rule : 8 = Rule::decision;
};

/// What is still possible, and the trail of events that made it so. Bits are only ever removed, and
/// a conflict is always a variable with none left. After one, removals are ignored.
class Domains {
 public:
  static constexpr int none = -1;

  /// A cell's edges, as bits of its slots.
  struct Ways {
    Word live = 0;
    Word used = 0;
  };

  explicit Domains(const Model& model);

  const Model& model() const { return *model_; }
  Word operator[](int word) const { return *at(word); }
  const Word* at(int word) const { return words_.data() + margin + word; }
  /// How many numbers the cell may hold.
  int count(int cell) const { return counts_[cell]; }
  int lowest_number(int cell) const;
  int highest_number(int cell) const;
  const Ways& ways(int cell) const { return ways_[cell]; }
  /// The same before any decision. What is gone there needs no explaining.
  const Word* at_root(int word) const { return root_words_.data() + margin + word; }
  Word live_at_root(int cell) const { return root_live_[cell]; }

  bool failed() const { return emptied_ != none; }
  int emptied() const { return emptied_; }

  /// `gone` must be some of the word's bits.
  void remove_numbers(int cell, int word, Word gone, Reason reason) {
    if (failed()) return;
    record(word, gone, reason);
    counts_[cell] -= std::popcount(gone);
    if (counts_[cell] == 0) emptied_ = model_->row(cell);
  }
  void cut(int word, Reason reason) { remove_from_edge(word, Edge::may_be_used, reason); }
  void use(int word, Reason reason) { remove_from_edge(word, Edge::may_be_cut, reason); }
  /// Removes whichever of `bits` a word of any kind still has.
  void remove(int word, Word bits, Reason reason);
  void place(int cell, int number, Reason reason);

  int level() const { return static_cast<int>(level_starts_.size()); }
  int trail_size() const { return static_cast<int>(trail_.size()); }
  const Event& event(int index) const { return trail_[index]; }
  /// The index of the decision that opened a level, counted from 1.
  int level_start(int level) const { return level_starts_[level - 1]; }
  /// The level at which the last of these bits went.
  int level_of(int word, Word bits) const {
    assert((*at(word) & bits) == 0 && (*at_root(word) & bits) != 0);
    int index = latest_[word];
    while ((trail_[index].gone & bits) == 0) index = trail_[index].previous;
    return trail_[index].level;
  }

  void open_level() {
    assert(!failed());
    level_starts_.push_back(trail_size());
  }
  void undo_event() {
    const Event& last = trail_.back();
    assert((value(last.word) & last.gone) == 0);
    value(last.word) |= last.gone;
    latest_[last.word] = last.previous;
    if (model_->holds_numbers(last.word)) {
      counts_[model_->cell_at(last.word)] += std::popcount(last.gone);
    } else if (model_->holds_edge(last.word)) {
      toggle_ways(last.word, last.gone);
    }
    trail_.pop_back();
  }
  void undo_to(int level);
  /// At level 0: makes the present state the root, and forgets the trail.
  void settle();

 private:
  // Before the first word, which a shift of the empty row reads past.
  static constexpr int margin = Block::words;

  Word& value(int word) { return words_[margin + std::ptrdiff_t{word}]; }
  void record(int word, Word gone, Reason reason) {
    assert(gone != 0 && (gone & ~value(word)) == 0);
    const int index = trail_size();
    trail_.push_back({gone, word, latest_[word], reason.detail, level(), reason.rule});
    latest_[word] = index;
    value(word) ^= gone;
  }
  void remove_from_edge(int word, Word gone, Reason reason) {
    if (failed() || (value(word) & gone) == 0) return;
    record(word, gone, reason);
    toggle_ways(word, gone);
    if (value(word) == 0) emptied_ = word;
  }
  void toggle_ways(int word, Word gone) {
    const Edge& edge = model_->edge_at(word);
    const auto side = gone == Edge::may_be_cut ? &Ways::used : &Ways::live;
    ways_[edge.a].*side ^= edge.at_a;
    ways_[edge.b].*side ^= edge.at_b;
  }

  const Model* model_;
  WordArray words_;
  std::vector<int> counts_;
  std::vector<Ways> ways_;
  std::vector<Word> root_words_;
  std::vector<Word> root_live_;
  std::vector<Event> trail_;
  std::vector<int> latest_;  // Each word's last event, or -1.
  std::vector<int> level_starts_;
  int emptied_ = none;
};

}  // namespace leaper::search
