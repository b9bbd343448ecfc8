#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "graph/cycle_reduction.hpp"
#include "support/bits.hpp"

namespace leaper::search {

/// The part, in one word of a row, of the numbers below `limit`.
inline Word numbers_below(int limit, int offset) {
  const int count = std::clamp(limit - offset * word_bits, 0, word_bits);
  return count == word_bits ? all_bits : bit(count) - 1;
}

/// Two cells that may hold consecutive numbers. It is used, cut, or still open.
struct Edge {
  /// The bits of an edge's word: what it may still turn out to be.
  static constexpr Word may_be_cut = 1;
  static constexpr Word may_be_used = 2;
  static constexpr Word open = may_be_cut | may_be_used;

  /// Only `b` can be the anchor.
  int a = 0;
  int b = 0;
  /// Which moves exist: from `a` to `b`, and from `b` to `a`.
  bool forward = false;
  bool backward = false;
  /// Its bit among the slots of each cell. The anchor has no slots.
  Word at_a = 0;
  Word at_b = 0;
};

/// An edge as one of its cells sees it.
struct Slot {
  int neighbour = 0;
  int edge_word = 0;
  /// The neighbour's row of numbers if it can come just before this cell, or else the empty row.
  int before = 0;
  /// Likewise, just after.
  int after = 0;
};

/// A CycleReduction packed in bits. Every cell has exactly two edges.
///
/// Everything that a search decides is a set of bits in one array of words:
///
///   empty row | a row of numbers a cell | anchor's row | empty row | edges | stretches | 1
///
/// A variable is named by its first word. Only waypoints need stretches: see waypoints.cpp.
class Model : public CycleReduction {
 public:
  /// Whether every node has few enough neighbours to give each a bit of one word.
  static bool can_hold(const Problem& problem);

  explicit Model(const Problem& problem);

  const MoveGraph& graph() const { return *graph_; }

  /// The problem was seen to have no solution, and nothing else here is valid.
  bool impossible() const { return impossible_; }
  /// Empty, unless the first pass left this one solution. Then too nothing else is valid.
  const Order& solved_order() const { return solved_order_; }
  /// All the rows of numbers, as the search starts.
  const WordArray& first_numbers() const { return numbers_; }
  const std::vector<int>& waypoints() const { return waypoints_; }

  const std::vector<Edge>& edges() const { return edges_; }
  /// The words of the edges that the puzzle gives as links.
  const std::vector<int>& given_links() const { return given_links_; }
  /// Cells that the puzzle links to the anchor, and so hold 1 or size().
  const std::vector<int>& given_ends() const { return given_ends_; }
  const Slot* slots(int cell) const { return slots_.data() + first_slot_[cell]; }
  int degree(int cell) const { return first_slot_[cell + 1] - first_slot_[cell]; }
  bool two_way() const { return two_way_; }
  /// The slots by which a cell can be entered, and those by which it can be left.
  Word entries(int cell) const { return entries_[cell]; }
  Word exits(int cell) const { return exits_[cell]; }

  int row_words() const { return row_words_; }
  int row_blocks() const { return row_words_ / Block::words; }
  int row(int cell) const { return (cell + 1) * row_words_; }
  int edge_word(int edge) const { return first_edge_word_ + edge; }
  int stretch_word(int cell) const { return first_stretch_word_ + cell; }
  /// The last word, which is always 1.
  int constant_word() const { return stretch_word(waypoints_.empty() ? 0 : size()); }
  int word_count() const { return constant_word() + 1; }

  bool holds_numbers(int word) const { return word < first_edge_word_; }
  bool holds_edge(int word) const { return !holds_numbers(word) && word < first_stretch_word_; }
  /// Of a word of numbers.
  int cell_at(int word) const { return cell_of_block_[static_cast<unsigned>(word) / Block::words]; }
  const Edge& edge_at(int word) const { return edges_[word - first_edge_word_]; }
  int variable(int word) const { return holds_numbers(word) ? row(cell_at(word)) : word; }
  int words_of(int variable) const { return holds_numbers(variable) ? row_words_ : 1; }

 private:
  void fill_numbers();
  void restrict_numbers(const Problem& problem);
  bool take_first_pass_solution(const Problem& problem);
  bool can_meet(int from, int to, bool either_way) const;
  void make_edges(const MoveGraph& graph);
  void add_edge(int a, int b, bool forward, bool backward);
  void make_slots();
  void find_given_links(const Problem& problem);

  std::shared_ptr<const MoveGraph> graph_;
  bool two_way_ = true;
  bool impossible_ = false;
  WordArray numbers_;
  Order solved_order_;
  std::vector<int> waypoints_;
  std::vector<Edge> edges_;
  std::vector<int> given_links_;
  std::vector<int> given_ends_;
  std::vector<Slot> slots_;
  std::vector<int> first_slot_;
  std::vector<Word> entries_;
  std::vector<Word> exits_;
  std::vector<int> cell_of_block_;
  int row_words_ = 0;
  int first_edge_word_ = 0;
  int first_stretch_word_ = 0;
};

}  // namespace leaper::search
