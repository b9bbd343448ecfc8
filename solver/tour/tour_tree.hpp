#pragma once

#include <array>
#include <vector>

namespace leaper {

/// Nodes strung into paths and cycles, which can be cut and tied in logarithmic time. It tells how
/// many cycles an exchange of edges leaves without walking round them.
class TourTree {
 public:
  /// Each node alone.
  explicit TourTree(int size);

  /// Both are ends of paths, and may be the two ends of one.
  void tie(int a, int b);
  /// They are next to each other.
  void cut(int a, int b);

  int cycles() const { return cycles_; }
  /// How many nodes the path or cycle of `node` has.
  int length(int node);

 private:
  struct Node {
    std::array<int, 2> children{};
    int parent = 0;
    int size = 0;
    /// Its subtree is yet to be turned round.
    bool reversed = false;
    /// At a root: the last node is tied to the first.
    bool closed = false;
  };

  void attach(int parent, int side, int child);
  void turn_if_reversed(int node);
  void rotate(int node);
  void splay(int node);
  int place(int node);
  void make_end(int node, int side);

  std::vector<Node> nodes_;
  int nil_;
  int cycles_ = 0;
  std::vector<int> ancestors_;
};

}  // namespace leaper
