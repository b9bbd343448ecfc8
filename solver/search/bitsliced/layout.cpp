#include "search/bitsliced/layout.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace leaper::search::bitsliced {
namespace {

using Index = Layout::Index;
constexpr int no_vertex = -1;
constexpr std::size_t most_indices = std::numeric_limits<Index>::max();
// A sweep over this many takes a few milliseconds.
constexpr std::size_t most_slots = 500'000;

constexpr std::uint32_t offset_of(std::size_t index) {
  return static_cast<std::uint32_t>(index * Block::words);
}

class LayoutBuilder {
 public:
  LayoutBuilder(const Model& model, const Word* root)
      : root_(root), model_(model), size_(model_.size()), holder_(size_ + 2, no_vertex) {}

  std::optional<Layout> build() {
    layout_.model = &model_;
    if (!add_vertices() || !add_edges()) return std::nullopt;
    for (int number = 1; number <= size_; ++number) {
      if (is_missing(number) && !is_missing(number - 1) && !add_gap(number)) return std::nullopt;
    }
    fill_root_row();
    layout_.sweep_order.resize(layout_.gaps.size());
    std::iota(layout_.sweep_order.begin(), layout_.sweep_order.end(), 0);
    std::ranges::sort(layout_.sweep_order, {},
                      [&](int gap) { return std::pair(layout_.gaps[gap].layers.size(), gap); });
    return std::move(layout_);
  }

 private:
  // The anchor is the cells size_ and size_ + 1 here.
  bool is_missing(int number) const {
    return number >= 0 && number <= size_ + 1 && holder_[number] == no_vertex;
  }

  bool add_vertices() {
    layout_.vertex_of.assign(size_ + 2, no_vertex);
    layout_.placed.assign(size_, 0);
    blanks_holding_.resize(size_ + 2);
    holder_.front() = size_;
    holder_.back() = size_ + 1;
    std::vector<int> numbers;
    for (int cell = 0; cell < size_; ++cell) {
      numbers.clear();
      for (int word = 0; word < model_.row_words(); ++word) {
        for (const int index : Bits(root_[model_.row(cell) + word])) {
          numbers.push_back(word * word_bits + index);
        }
      }
      if (numbers.size() == 1) {
        layout_.placed[cell] = numbers.front();
        holder_[numbers.front()] = cell;
        continue;
      }
      if (layout_.numbers.size() + numbers.size() > most_indices) return false;
      const int first = static_cast<int>(layout_.numbers.size());
      for (const int number : numbers) {
        blanks_holding_[number].push_back({static_cast<Index>(layout_.numbers.size()),
                                           static_cast<Index>(layout_.vertices.size())});
        layout_.numbers.push_back(number);
      }
      add_vertex({cell, 2, 0, 0, first, static_cast<int>(layout_.numbers.size())});
    }
    layout_.blanks = static_cast<int>(layout_.vertices.size());
    for (int number = 0; number <= size_ + 1; ++number) {
      const int needs = int{is_missing(number - 1)} + int{is_missing(number + 1)};
      if (!is_missing(number) && needs > 0) add_vertex({holder_[number], needs});
    }
    return true;
  }

  void add_vertex(const Layout::Vertex& vertex) {
    layout_.vertex_of[vertex.cell] = static_cast<int>(layout_.vertices.size());
    layout_.vertices.push_back(vertex);
  }

  bool add_edges() {
    std::vector<std::vector<Layout::Half>> halves(layout_.vertices.size());
    for (int index = 0; index < std::ssize(model_.edges()); ++index) {
      const Edge& edge = model_.edges()[index];
      const Word state = root_[model_.edge_word(index)];
      const int a = layout_.vertex_of[edge.a];
      const int b = layout_.vertex_of[edge.b == size_ && edge.forward ? size_ + 1 : edge.b];
      if ((state & Edge::may_be_used) == 0 || a == no_vertex || b == no_vertex) continue;
      if (std::min(a, b) >= layout_.blanks) continue;
      if (offset_of(2 * layout_.ends.size() + 2) > most_indices) return false;
      const auto own = static_cast<Index>(layout_.ends.size());
      halves[a].push_back({own, static_cast<Index>(b), edge.forward, edge.backward});
      halves[b].push_back({own, static_cast<Index>(a), edge.backward, edge.forward});
      layout_.ends.push_back({static_cast<Index>(a), static_cast<Index>(b)});
      is_open_.push_back(state == Edge::open);
    }
    for (std::size_t vertex = 0; vertex < halves.size(); ++vertex) {
      layout_.vertices[vertex].first_half = static_cast<int>(layout_.halves.size());
      layout_.halves.insert(layout_.halves.end(), halves[vertex].begin(), halves[vertex].end());
      layout_.vertices[vertex].end_half = static_cast<int>(layout_.halves.size());
    }
    slot_leaving_.resize(layout_.halves.size());
    return true;
  }

  bool may_hold(int vertex, int number) const {
    const int cell = layout_.vertices[vertex].cell;
    if (!is_missing(number)) return holder_[number] == cell;
    return vertex < layout_.blanks && has_number(root_ + model_.row(cell), number);
  }
  bool enters(const Layout::Half& half, int number) const {
    return half.can_enter && may_hold(half.neighbour, number - 1);
  }
  bool leaves(const Layout::Half& half, int number) const {
    return half.can_leave && may_hold(half.neighbour, number + 1);
  }
  // An edge has two directions, and a number is left in each at most once.
  int& slot_leaving(int vertex, int edge, int number) {
    return slot_leaving_[2 * edge + int{layout_.ends[edge][0] == vertex}][number % 2];
  }

  bool add_gap(int first_number) {
    Layout::Gap& gap = layout_.gaps.emplace_back();
    gap.first_number = first_number;
    gap.from = layout_.vertex_of[holder_[first_number - 1]];
    gap.first_slot = static_cast<int>(layout_.slots.size());
    gap.from_slots = add_slots(gap.from, first_number - 1);
    int number = first_number;
    for (; is_missing(number); ++number) {
      gap.layers.push_back(static_cast<int>(layout_.placements.size()));
      add_layer(number);
      const std::size_t messages = Layout::first_message + layout_.slots.size() - gap.first_slot;
      if (layout_.slots.size() > most_slots) return false;
      layout_.most_messages = std::max(layout_.most_messages, static_cast<int>(messages));
    }
    gap.layers.push_back(static_cast<int>(layout_.placements.size()));
    gap.to = layout_.vertex_of[holder_[number]];
    return true;
  }

  // Placements with as many slots stand together, so that the processor foresees their loops.
  void add_layer(int number) {
    std::vector<Layout::Placement>& layer = blanks_holding_[number];
    for (Layout::Placement& placement : layer) {
      for (const Layout::Half& half : layout_.halves_of(layout_.vertices[placement.vertex])) {
        placement.slots += int{enters(half, number) || leaves(half, number)};
      }
    }
    std::sort(layer.begin(), layer.end(), [](const auto& a, const auto& b) {
      return std::pair(a.slots, a.bit) < std::pair(b.slots, b.bit);
    });
    for (const Layout::Placement& placement : layer) {
      layout_.placements.push_back(placement);
      add_slots(placement.vertex, number);
    }
  }

  int add_slots(int vertex, int number) {
    std::vector<Layout::Slot>& slots = layout_.slots;
    const auto message_of = [&](std::size_t slot) {
      return offset_of(Layout::first_message + slot - layout_.gaps.back().first_slot);
    };
    const std::size_t first = slots.size();
    const Layout::Vertex& own = layout_.vertices[vertex];
    for (int index = own.first_half; index < own.end_half; ++index) {
      const Layout::Half& half = layout_.halves[index];
      const bool entered = is_missing(number) && enters(half, number);
      const bool left = leaves(half, number);
      if (!entered && !left) continue;
      Layout::Slot slot{offset_of(Layout::never), offset_of(Layout::never),
                        static_cast<Index>(offset_of(index)),
                        static_cast<Index>(offset_of(half.edge))};
      if (entered) {
        const int earlier = slot_leaving(half.neighbour, half.edge, number - 1);
        slot.before = message_of(earlier);
        slots[earlier].after = message_of(slots.size());
      }
      if (left) {
        slot.after = offset_of(Layout::always);  // Unless a later layer follows.
        slot_leaving(vertex, half.edge, number) = static_cast<int>(slots.size());
      }
      slots.push_back(slot);
    }
    return static_cast<int>(slots.size() - first);
  }

  void fill_root_row() {
    const int placements = static_cast<int>(layout_.numbers.size());
    layout_.placement_words = placements / word_bits + 1;
    layout_.edge_words = layout_.edge_count() / word_bits + 1;
    std::vector<Word>& row = layout_.root_row;
    row.resize(layout_.row_words());
    for (int placement = 0; placement < placements; ++placement) add_number(row.data(), placement);
    for (int edge = 0; edge < layout_.edge_count(); ++edge) {
      add_number(row.data(), layout_.may_use_bit(edge));
      if (is_open_[edge]) add_number(row.data(), layout_.may_cut_bit(edge));
    }
  }

  const Word* root_;
  const Model& model_;
  const int size_;
  Layout layout_;
  std::vector<int> holder_;  // For each number, the cell that has it for certain.
  std::vector<std::vector<Layout::Placement>> blanks_holding_;
  std::vector<bool> is_open_;
  std::vector<std::array<int, 2>> slot_leaving_;
};

}  // namespace

std::optional<Layout> Layout::of(const Model& model, const Word* root) {
  return LayoutBuilder(model, root).build();
}

int Layout::bit_of(int vertex, int number) const {
  const auto first = numbers.begin() + vertices[vertex].first_placement;
  const auto end = numbers.begin() + vertices[vertex].end_placement;
  const auto found = std::lower_bound(first, end, number);
  return found != end && *found == number ? static_cast<int>(found - numbers.begin()) : -1;
}

void Layout::require_change(const std::vector<std::pair<int, int>>& unchanged) {
  for (const auto& [cell, number] : unchanged) {
    if (placed[cell] == number) continue;
    if (placed[cell] != 0) return required.clear();
    const Vertex& vertex = vertices[vertex_of[cell]];
    for (int i = vertex.first_placement; i < vertex.end_placement; ++i) {
      if (numbers[i] != number) required.push_back(i);
    }
  }
}

std::optional<Order> Layout::solution(const Word* row) const {
  std::vector<int> held = placed;
  int edge = -1;
  int steps = 0;
  for (const Gap& gap : gaps) {
    int at = gap.from;
    const int end_number = gap.first_number + static_cast<int>(gap.layers.size()) - 1;
    for (int number = gap.first_number; number <= end_number; ++number, ++steps) {
      const std::span<const Half> own = halves_of(vertices[at]);
      const auto next = std::find_if(own.begin(), own.end(), [&](const Half& half) {
        return half.edge != edge && !has_number(row, may_cut_bit(half.edge));
      });
      if (next == own.end() || !next->can_leave) return std::nullopt;
      edge = next->edge;
      at = next->neighbour;
      if (number == end_number) continue;
      const int placement = bit_of(at, number);
      if (placement < 0 || !has_number(row, placement)) return std::nullopt;
      if (std::exchange(held[vertices[at].cell], number) != 0) return std::nullopt;
    }
    if (at != gap.to) return std::nullopt;
  }
  int used = edge_count();
  const Word* may_cut = row + placement_words + edge_words;
  for (int word = 0; word < edge_words; ++word) used -= std::popcount(may_cut[word]);
  const auto in_order = [&](int a, int b) { return held[a] < held[b]; };
  if (used != steps || !std::ranges::is_sorted(model->waypoints(), in_order)) return std::nullopt;
  return model->order(held);
}

}  // namespace leaper::search::bitsliced
