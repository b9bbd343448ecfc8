#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"

namespace leaper::search {

/// "The variable takes one of these bits of this word."
struct Literal {
  Word bits = 0;
  int word = 0;
  int variable = 0;
};

/// A clause: at least one of its literals holds.
struct LearnedClause {
  /// Sorted by word.
  std::vector<Literal> literals;
  /// The indices of two literals on different variables that are the last to fail. They are the
  /// same if there is only one variable.
  std::array<int, 2> watched{};
  /// How many levels its failed literals came from. The fewer, the longer it is kept.
  int glue = 0;
  /// The deepest of those levels, at which it narrows the variable of watched[0].
  int level = 0;
};

/// The clauses that have been learned.
class Clauses {
 public:
  bool empty() const { return clauses_.empty(); }
  std::uint64_t bytes() const { return literals_ * sizeof(Literal); }

  /// Adds a clause of which two variables can still hold.
  int add(const Domains& domains, const LearnedClause& learned);
  /// Adds a clause of which only one can, and narrows that one.
  void add_and_apply(Domains& domains, const LearnedClause& learned);

  /// Applies the clauses that an event has left with one variable. There must be some clause.
  void notify(Domains& domains, const Event& event) {
    if (!watches_[event.word].empty()) visit_watches(domains, event.word, event.gone);
  }

  /// Of Rule::clause.
  void explain(const Domains& domains, const Event& event, Nogood& nogood);
  /// Drops the less useful half, if there are too many.
  void reduce(const Domains& domains);

 private:
  struct Clause {
    std::vector<Literal> literals;
    std::array<int, 2> watched{};
    int glue = 0;
    int resume = 0;  // Where the last search for a literal to watch ended.
    std::int64_t last_used = 0;
  };
  struct Watch {
    Word bits = 0;
    int clause = 0;
    /// An edge of the clause, and the bit whose loss satisfies the clause, or else a constant 1.
    unsigned blocker_word : 30 = 0;
    unsigned blocker_bit : 2 = 0;
  };

  static Watch watch_for(const Model& model, const Clause& clause, int index, int side);
  void attach(const Model& model, int index);
  void visit_watches(Domains& domains, int word, Word gone);
  bool move_watch(const Domains& domains, int index, int side);
  void apply(Domains& domains, int index, int side) const;

  std::vector<Clause> clauses_;  // One with no literals is a free place.
  std::vector<int> free_places_;
  std::vector<std::vector<Watch>> watches_;
  std::vector<int> due_;
  std::uint64_t literals_ = 0;
  std::int64_t clock_ = 0;  // The clauses added so far.
  std::int64_t next_reduction_ = 0;
  int reductions_ = 0;
};

}  // namespace leaper::search
