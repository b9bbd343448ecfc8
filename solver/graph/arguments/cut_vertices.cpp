// A tour passes a cut vertex once, so it visits all of one side first. Each leaf of the tree of
// blocks must then hold an end, and if there are two leaves the blocks form a chain. The direction
// along the chain fixes the number of each cut vertex, which the other arguments take as a clue.

#include <algorithm>
#include <array>
#include <cassert>

#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"
#include "graph/breadth_first.hpp"

namespace leaper::arguments {
namespace {

class BlockChain {
 public:
  explicit BlockChain(const Evidence& evidence)
      : evidence_(evidence), graph_(evidence.graph.undirected()), is_cut_(graph_.size()) {
    for (const int node : evidence.shape.cut_vertices) is_cut_[node] = true;
  }

  Refutation run() {
    const std::vector<int> leaves = find_leaves();
    if (leaves.size() > 2) {
      return fmt::format(
          "the parts of the board around {}, {} and {} each have only one way in, so each needs an "
          "end of the tour",
          evidence_.name(leaves[0]), evidence_.name(leaves[1]), evidence_.name(leaves[2]));
    }
    assert(leaves.size() == 2);
    const int door = evidence_.shape.cut_vertices.front();
    std::array<std::string, 2> cases;
    for (const int side : {0, 1}) {
      const std::vector<Places> places = places_from(leaves[side]);
      const Refutation why = refute(places);
      if (!why) return std::nullopt;
      cases[side] =
          fmt::format("if the tour starts on the side of {}, that cell is number {}, and {}",
                      evidence_.name(leaves[side]), places[door].first + 1, *why);
    }
    return fmt::format("{} is the only way between 2 parts of the board; {}; {}",
                       evidence_.name(door), cases[0], cases[1]);
  }

 private:
  /// The numbers that a node's block has, its cut vertices apart. A cut vertex has just its own.
  struct Places {
    int first = Graph::none;
    int last = Graph::none;
  };

  /// A node inside each block that has only one cut vertex.
  std::vector<int> find_leaves() const {
    std::vector<int> leaves;
    std::vector<bool> seen = is_cut_;
    BreadthFirst search(graph_.size());
    for (int start = 0; start < graph_.size(); ++start) {
      if (seen[start]) continue;
      int cuts = 0;
      for (search.restart(start); !search.done();) {
        const int node = search.next();
        seen[node] = true;
        cuts += int{is_cut_[node]};
        if (is_cut_[node]) continue;
        for (const Graph::Arc& arc : graph_.arcs(node)) search.add(arc.to);
      }
      if (cuts == 1) leaves.push_back(start);
    }
    return leaves;
  }

  std::vector<Places> places_from(int leaf) const {
    std::vector<Places> places(graph_.size());
    BreadthFirst search(graph_.size());
    int number = 0;
    for (int entrance = leaf; entrance != Graph::none; ++number) {
      int exit = Graph::none;
      std::vector<int> inside;
      for (search.restart(entrance); !search.done();) {
        const int node = search.next();
        if (is_cut_[node] && node != entrance) {
          exit = node;
          continue;
        }
        if (!is_cut_[node]) inside.push_back(node);
        for (const Graph::Arc& arc : graph_.arcs(node)) {
          if (places[arc.to].first == Graph::none) search.add(arc.to);
        }
      }
      const int count = static_cast<int>(inside.size());
      for (const int node : inside) places[node] = {number, number + count - 1};
      number += count;
      if (exit != Graph::none) places[exit] = {number, number};
      entrance = exit;
    }
    return places;
  }

  Refutation refute(const std::vector<Places>& places) const {
    for (int node = 0; node < graph_.size(); ++node) {
      const int clue = evidence_.clues[node];
      if (clue == Problem::blank || (clue >= places[node].first && clue <= places[node].last))
        continue;
      if (is_cut_[node]) return fmt::format("{} cannot hold {}", evidence_.name(node), clue + 1);
      return fmt::format("{} is in the wrong part", evidence_.clue_name(node));
    }
    const std::vector<int>& waypoints = evidence_.problem.waypoints;
    const auto late =
        std::ranges::is_sorted_until(waypoints, {}, [&](int node) { return places[node].first; });
    if (late != waypoints.end()) {
      return fmt::format("{} comes before {}", evidence_.name(*late), evidence_.name(late[-1]));
    }
    Evidence with_cuts = evidence_;
    for (const int node : evidence_.shape.cut_vertices) with_cuts.place(node, places[node].first);
    for (const auto argument : {colours, distances, regions}) {
      if (Refutation why = argument(with_cuts)) return why;
    }
    return std::nullopt;
  }

  const Evidence& evidence_;
  const Graph& graph_;
  std::vector<bool> is_cut_;
};

}  // namespace

Refutation cut_vertices(const Evidence& evidence) {
  if (evidence.shape.cut_vertices.empty()) return std::nullopt;
  return BlockChain(evidence).run();
}

}  // namespace leaper::arguments
