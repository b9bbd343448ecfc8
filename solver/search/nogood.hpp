#pragma once

#include <vector>

#include "search/domains.hpp"

namespace leaper::search {

/// Removed bits that cannot all stay removed: the explanation of a conflict, while it is being
/// traced back. Bits that went at the current level are recent. No operation here has a branch,
/// since the processor could not predict it.
class Nogood {
 public:
  explicit Nogood(const Model& model)
      : blamed_(model.word_count()),
        recent_(model.word_count()),
        touched_(model.word_count() / word_bits + 1) {}

  /// Starts on a new conflict.
  void begin(const Domains& domains) { root_ = domains.at_root(0); }

  Word blamed(int word) const { return blamed_[word]; }
  Word recent(int word) const { return recent_[word]; }
  /// How many words have bits that are both blamed and recent.
  int pending_words() const { return pending_; }

  /// `bits` must all have been removed.
  void blame(int word, Word bits) {
    bits &= root_[word];
    update(word, blamed_[word] | bits, recent_[word]);
    touched_[static_cast<unsigned>(word) / word_bits] |= Word{bits != 0} << word % word_bits;
  }
  /// Blames the numbers one below `lower`, and those one above `higher`.
  void blame_adjacent(int word, Word lower, Word higher) {
    blame(word, lower >> 1 | higher << 1);
    if (((lower & 1) | higher >> 63) == 0) return;
    blame(word - 1, lower << 63);
    blame(word + 1, higher >> 63);
  }
  void absolve(int word, Word bits) { update(word, blamed_[word] & ~bits, recent_[word]); }
  void set_recent(int word, Word bits) { update(word, blamed_[word], bits); }

  /// Empties the nogood. Calls visit(word, blamed bits), in order, for each word that was ever
  /// blamed, even if it has since been absolved.
  template <typename Visit>
  void drain(Visit&& visit) {
    for (int group = 0; group < std::ssize(touched_); ++group) {
      for (const int index : Bits(touched_[group])) {
        const int word = group * word_bits + index;
        visit(word, blamed_[word]);
        blamed_[word] = 0;
      }
      touched_[group] = 0;
    }
  }

 private:
  void update(int word, Word blamed, Word recent) {
    pending_ += int{(blamed & recent) != 0} - int{(blamed_[word] & recent_[word]) != 0};
    blamed_[word] = blamed;
    recent_[word] = recent;
  }

  const Word* root_ = nullptr;
  std::vector<Word> blamed_;
  std::vector<Word> recent_;
  std::vector<Word> touched_;  // A bit a word.
  int pending_ = 0;
};

}  // namespace leaper::search
