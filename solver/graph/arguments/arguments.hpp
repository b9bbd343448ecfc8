#pragma once

#include <string>
#include <vector>

#include "graph/problem.hpp"
#include "graph/refutation.hpp"

namespace leaper::arguments {

/// The numbers that are known, for the arguments to read.
struct Evidence {
  /// The problem must outlive this. Its outer waypoints count as clues.
  explicit Evidence(const Problem& of);

  int size() const { return problem.size(); }
  bool is_blank(int node) const { return clues[node] == Problem::blank; }
  int first() const { return holders.front(); }
  int last() const { return holders.back(); }
  /// Makes it a clue. False if that goes against another.
  bool place(int node, int number);

  /// "r3c4".
  std::string name(int node) const;
  /// "37 in r3c4", or with waypoints, whose numbers mean something else, just the cell.
  std::string clue_name(int node) const;

  const Problem& problem;
  const MoveGraph& graph;
  const Connectivity& shape;
  /// For each node its number, or Problem::blank.
  std::vector<int> clues;
  /// For each number its node, or Graph::none.
  std::vector<int> holders;
};

// Each may assume that those above it found nothing.

/// The labels are not the text's, a clue is on another letter, or no move joins two of its letters.
Refutation misspelled(const Evidence& evidence);
/// The board is in pieces, or a link or the closing step is no move.
Refutation missing_moves(const Evidence& evidence);
/// More cells can only be ends than there are ends.
Refutation dead_ends(const Evidence& evidence);
/// Every move changes colour, and the counts or the clues do not alternate.
Refutation colours(const Evidence& evidence);
/// One cell is the only way between more parts than one visit can join.
Refutation crossed_twice(const Evidence& evidence);
/// The trail blocks every move once all other cells are visited, as it does a horse's.
Refutation no_last_move(const Evidence& evidence);
/// A cell cannot be reached from the start, or cannot reach the end.
Refutation one_way_moves(const Evidence& evidence);
/// Rows as well as colours must alternate, as for a knight on four rows.
Refutation four_rows(const Evidence& evidence);
/// Two clues are more moves apart than their numbers allow.
Refutation distances(const Evidence& evidence);
/// On a plane board, the path between two clues would cross that between two later ones.
Refutation crossing_paths(const Evidence& evidence);
/// The cut vertices fix their own numbers, and those lead to a contradiction.
Refutation cut_vertices(const Evidence& evidence);
/// The gaps between the clues cannot fill the regions between them.
Refutation regions(const Evidence& evidence);

/// Some cells have fewer allowed numbers between them than they need.
Refutation too_few_numbers(const Problem& problem, Meter& meter);

}  // namespace leaper::arguments
