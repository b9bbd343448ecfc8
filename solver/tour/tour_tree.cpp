// Each path or cycle is a splay tree of its nodes in order, with reversals put off until a node is
// looked at.

#include "tour/tour_tree.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace leaper {

TourTree::TourTree(int size) : nodes_(size + 1, {{size, size}, size, 1}), nil_(size) {
  nodes_[nil_].size = 0;
}

void TourTree::attach(int parent, int side, int child) {
  Node& node = nodes_[parent];
  node.children[side] = child;
  node.size = 1 + nodes_[node.children[0]].size + nodes_[node.children[1]].size;
  nodes_[child].parent = parent;
}

void TourTree::turn_if_reversed(int node) {
  if (!std::exchange(nodes_[node].reversed, false)) return;
  std::array<int, 2>& children = nodes_[node].children;
  std::swap(children[0], children[1]);
  for (const int child : children) nodes_[child].reversed = !nodes_[child].reversed;
}

void TourTree::rotate(int node) {
  const int parent = nodes_[node].parent;
  const int above = nodes_[parent].parent;
  const int side = nodes_[parent].children[1] == node ? 1 : 0;
  attach(parent, side, nodes_[node].children[1 - side]);
  attach(node, 1 - side, parent);
  nodes_[node].parent = above;
  if (above != nil_) nodes_[above].children[nodes_[above].children[1] == parent ? 1 : 0] = node;
}

void TourTree::splay(int node) {
  ancestors_.clear();
  for (int at = node; at != nil_; at = nodes_[at].parent) ancestors_.push_back(at);
  std::for_each(ancestors_.rbegin(), ancestors_.rend(), [&](int at) { turn_if_reversed(at); });
  nodes_[node].closed = nodes_[ancestors_.back()].closed;
  while (nodes_[node].parent != nil_) {
    const int parent = nodes_[node].parent;
    const int above = nodes_[parent].parent;
    const bool in_line =
        (nodes_[above].children[0] == parent) == (nodes_[parent].children[0] == node);
    if (above != nil_) rotate(in_line ? parent : node);
    rotate(node);
  }
}

int TourTree::length(int node) {
  splay(node);
  return nodes_[node].size;
}

int TourTree::place(int node) {
  splay(node);
  return nodes_[nodes_[node].children[0]].size;
}

/// Makes an end of a path the root, with nothing on `side` of it.
void TourTree::make_end(int node, int side) {
  splay(node);
  nodes_[node].reversed = nodes_[node].children[side] != nil_;
  turn_if_reversed(node);
}

void TourTree::tie(int a, int b) {
  make_end(a, 1);
  make_end(b, 0);
  if (nodes_[a].parent == nil_) return attach(b, 0, a);
  nodes_[b].closed = true;
  ++cycles_;
}

void TourTree::cut(int a, int b) {
  const int place_of_b = place(b);
  const int gap = place_of_b - place(a);
  const bool was_closed = std::exchange(nodes_[a].closed, false);
  if (was_closed) --cycles_;
  if (std::abs(gap) > 1) return;

  const int side = gap > 0 ? 1 : 0;
  int rest = nodes_[a].children[side];
  attach(a, side, nil_);
  nodes_[rest].parent = nil_;
  nodes_[rest].closed = false;
  if (!was_closed) return;
  // The old first and last nodes are still tied, so the rest goes on at the other side of `a`.
  for (turn_if_reversed(rest); nodes_[rest].children[side] != nil_; turn_if_reversed(rest)) {
    rest = nodes_[rest].children[side];
  }
  splay(rest);
  attach(rest, side, a);
}

}  // namespace leaper
