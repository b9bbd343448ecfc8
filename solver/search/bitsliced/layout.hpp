#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "search/model.hpp"

namespace leaper::search::bitsliced {

/// What propagation at the root has left of a model, in the order in which a sweep reads it.
///
/// The numbers without a cell form gaps between those with one. A gap has a layer for each of its
/// numbers, and a layer has a placement for each cell that may hold the number:
///
///   clue 5     6      7     clue 8
///            (r1c2)-(r3c3)
///   (r2c4) <       X       > (r5c4)
///            (r4c5)-(r6c6)
///
/// A search node is a row of bits: placements | edges that may be used | edges that may be cut.
class Layout {
 public:
  using Index = std::uint16_t;

  /// A blank cell, or one at which a gap begins or ends. The anchor is two of them: one before the
  /// first number, and one after the last.
  struct Vertex {
    int cell = 0;
    /// How many of its edges a solution uses.
    int needs = 0;
    int first_half = 0;
    int end_half = 0;
    int first_placement = 0;
    int end_placement = 0;
  };
  /// An edge as one of its vertices sees it.
  struct Half {
    Index edge = 0;
    Index neighbour = 0;
    bool can_leave = false;
    bool can_enter = false;
  };
  /// An edge as one placement sees it. Each slot of a gap has a message, in order. `before` and
  /// `after` are the messages of this edge in the neighbour's placements of the adjacent numbers.
  /// All four are offsets in words, which an instruction can scale by itself.
  struct Slot {
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    Index half = 0;
    Index edge = 0;
  };
  static constexpr int never = 0;
  static constexpr int always = 1;
  static constexpr int first_message = 2;

  struct Placement {
    Index bit = 0;
    Index vertex = 0;
    Index slots = 0;
  };
  struct Gap {
    int first_number = 0;
    /// The vertices that hold the numbers before and after.
    int from = 0;
    int to = 0;
    /// The slots of `from` come first, and then those of the placements.
    int from_slots = 0;
    int first_slot = 0;
    /// Where each layer starts among the placements, and where the last ends.
    std::vector<int> layers;
  };

  /// `root` is the model's words, once propagation is stable. Nothing if they leave too much for a
  /// sweep to be quick.
  static std::optional<Layout> of(const Model& model, const Word* root);

  int edge_count() const { return static_cast<int>(ends.size()); }
  int row_words() const { return placement_words + 2 * edge_words; }
  int may_use_bit(int edge) const { return placement_words * word_bits + edge; }
  int may_cut_bit(int edge) const { return may_use_bit(edge) + edge_words * word_bits; }
  bool has_open_edge(const Word* row) const {
    const Word* const may_use = row + placement_words;
    Word open = 0;
    for (int word = 0; word < edge_words; ++word)
      open |= may_use[word] & may_use[edge_words + word];
    return open != 0;
  }
  void decide(Word* row, int edge, bool use) const {
    const int gone = use ? may_cut_bit(edge) : may_use_bit(edge);
    row[gone / word_bits] &= ~bit(gone % word_bits);
  }
  std::span<const Half> halves_of(const Vertex& vertex) const {
    return {halves.data() + vertex.first_half, halves.data() + vertex.end_half};
  }
  /// The bit of a placement, or -1.
  int bit_of(int vertex, int number) const;

  /// From now on a node fails if each of these cells must hold the number beside it.
  void require_change(const std::vector<std::pair<int, int>>& unchanged);

  /// The solution whose edges are just those that the row uses, if there is one. It checks every
  /// rule, so a sweep need only be sound and may stop early.
  std::optional<Order> solution(const Word* row) const;

  const Model* model = nullptr;
  /// The blank ones come first.
  std::vector<Vertex> vertices;
  int blanks = 0;
  /// For each cell its vertex or -1, and its number or 0.
  std::vector<int> vertex_of;
  std::vector<int> placed;
  std::vector<std::array<Index, 2>> ends;
  std::vector<Half> halves;
  /// For each bit of a placement, its number. A vertex's are together, in rising order.
  std::vector<Index> numbers;
  std::vector<Gap> gaps;
  /// The shortest gaps first, as they tell the others most.
  std::vector<int> sweep_order;
  std::vector<Placement> placements;
  std::vector<Slot> slots;
  int most_messages = first_message;
  int placement_words = 0;
  int edge_words = 0;
  std::vector<Word> root_row;
  /// If there are any, the bits of placements of which a node must keep one.
  std::vector<int> required;
};

}  // namespace leaper::search::bitsliced
