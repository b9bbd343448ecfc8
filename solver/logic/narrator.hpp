#pragma once

#include <set>
#include <string>
#include <vector>

#include "logic/naming.hpp"
#include "logic/pencil_marks.hpp"

namespace leaper::logic {

/// A cell or a number that would do as well as the one that a step finds, and why it does not.
struct Rejection {
  std::string name;
  /// ": it is joined to r3c4 (step 7)", or only " (step 7)". Empty if the board makes it plain.
  std::string reason;
  /// The reason says "it", so it cannot be shared with another.
  bool is_own = false;
};

using Rejections = std::vector<Rejection>;

/// Says how a step uses the marks that it rests on, and cites where they come from.
class Narrator : public Naming {
 public:
  /// `plain` is the board's numbers with no mark, not even the links. It must outlive this.
  Narrator(const Puzzle& given, Notes& plain) : Naming(given, plain.puzzle()), plain_(plain) {}

  const Notes& plain() const { return plain_; }
  /// Starts on a step that rests on these marks.
  void begin(Marks grounds);

  /// " (steps 3 and 7)": the source of a fact, or of all that the step rests on.
  std::string cite(const Fact& fact);
  std::string cite_all() { return citation(grounds_); }
  /// Whether a way is one of the puzzle's own links.
  bool is_link(int way) const;

  /// Why the path does not go from a node to the far end of a way, for +1; or come from there, for
  /// -1; or do either, for 0.
  Rejection reject_way(int way, int direction);
  /// Why a number that can reach a cell on the plain board does not go there. The second gives
  /// only the reason, for a sentence about the number.
  Rejection reject_cell(int node, int number);
  std::string reject_number(int node, int number) { return route_reason(node, number, none); }
  /// For each move at a node that is closed, in the direction that reject_way() takes.
  Rejections reject_ways(const Notes& notes, int node, int direction);
  /// " Not r3c4 or r3c5: 3 is in the way. Not r4c4 (step 7)."
  static std::string rejecting(const Rejections& rejections);

  /// "r3c4 is joined to r3c5 (step 7)" for the marks not yet cited, or nothing.
  std::string uncited_grounds();
  /// Why the trail, as written, keeps `mover` from a way: "3 is in the way".
  std::string obstacle(const Notes& notes, int way, int mover);

 private:
  std::string forbidding(int way, int subject);
  std::vector<int> only_route(int node, int number) const;
  std::string route_reason(int node, int number, int subject);
  std::string statement(const Marks& marks, int subject);
  std::string clause(const Marks& marks, int node, int subject);
  std::string citation(const Marks& marks);

  Notes& plain_;
  Marks grounds_;
  std::set<Source> cited_;
  /// A clause has called its subject "it".
  bool said_it_ = false;
};

}  // namespace leaper::logic
