#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/grade.hpp"

#include "logic/notes.hpp"

namespace leaper::logic {

class Narrator;
struct Technique;

/// One use of a technique.
struct Deduction {
  const Technique* technique = nullptr;
  /// What it looked at: see Technique::Focus.
  int focus = 0;
  Facts facts;
  /// For a what-if: what was supposed, and the steps from there to a contradiction.
  Fact supposition;
  std::vector<Deduction> refutation;
  /// `facts` omits some that the technique found, because no later step uses them.
  bool is_trimmed = false;

  bool places() const { return facts.front().kind == Fact::Kind::place; }
};

/// Deductions in order. Each may use the facts of those before it.
using Chain = std::vector<Deduction>;

/// A rule of deduction that a player can apply. Every technique must be monotone: if it finds a
/// fact, then after more has been written, techniques of no higher grade still find that fact. So
/// the order in which they are applied cannot change a grade.
struct Technique {
  /// What `find` is called on: each missing number, each empty node, and so on. A waypoint is
  /// passed as its rank.
  enum class Focus { missing_number, empty_node, unjoined_node, any_node, waypoint };
  /// What a puzzle must have for it to apply.
  enum class Rule { any, waypoints, restrictions, trail };

  std::string_view name;
  Grade grade = Grade::easy;
  /// Its grade where SolvedPuzzle::by_lines holds.
  Grade grade_by_lines = grade;
  Focus focus = Focus::missing_number;
  Rule rule = Rule::any;
  /// It counts moves between written numbers, so it does not apply to waypoints.
  bool counts_moves = false;
  /// It holds only where no two moves cross: see Embedding.
  bool needs_plane = false;
  /// It reads Notes::reach() for stretches up to this length. Pass that to Notes::track() first.
  int longest_stretch = any_length;
  /// The weight of one use, in the score and in choosing a hint. The simplest techniques weigh 1.
  int effort = 1;
  /// Its sentence names every fact, so a walkthrough drops the facts that no later step uses.
  bool lists_facts = false;
  /// Its strikes reserve cells for certain numbers. A later step then says "r1c2 is kept for other
  /// numbers", and does not list the strikes.
  bool reserves_cells = false;
  /// The new facts that it finds at a focus. Usually there are none.
  Facts (*find)(const Notes& notes, int focus) = nullptr;
  /// The sentences for a deduction. `notes` has the numbers, and only the marks that it needs.
  std::string (*tell)(const Notes& notes, const Deduction& deduction, Narrator& narrator) = nullptr;

  Grade grade_in(const SolvedPuzzle& puzzle) const {
    return puzzle.by_lines ? grade_by_lines : grade;
  }
  bool suits(const SolvedPuzzle& puzzle) const;
};

// singles.cpp: one place for a number, or one number for a place.
extern const Technique neighbour, between, short_reach, long_reach, dead_end, only_number;
// joins.cpp: which moves the path makes.
extern const Technique two_ways, one_way, loop, mismatch;
// pairs.cpp
extern const Technique cell_pair, number_pair;
// stretches.cpp: the routes of a run of missing numbers.
extern const Technique bottleneck, only_stretch;
// waypoints.cpp
extern const Technique ends, order, gate;
// passages.cpp: the ways that a cell can take together.
extern const Technique way_pair, crossing;
// rim.cpp
extern const Technique rim;
// restrictions.cpp: allowed numbers and rays.
extern const Technique allowed_cell, allowed_number, parity;
// trail.cpp
extern const Technique blocked, clear_path, hurdle;
// what_if.cpp and next_move.cpp. These two have no `find`.
extern const Technique what_if, trial;

/// Every technique, simplest first where a puzzle is not solved by lines.
std::span<const Technique* const> all_techniques();
/// Takes any letter case, and throws an Error that lists the names for one it does not know.
const Technique& technique_named(std::string_view name);

class TechniqueSet {
 public:
  bool contains(const Technique& technique) const { return (bits_ & bit_of(technique)) != 0; }
  void add(const Technique& technique) { bits_ |= bit_of(technique); }

 private:
  static Word bit_of(const Technique& technique);

  Word bits_ = 0;
};

/// The techniques that a player knows: those up to the grade `ceiling`, except the `barred` ones.
struct Repertoire {
  // NOLINTNEXTLINE(google-explicit-constructor): a grade alone is the usual case.
  Repertoire(Grade hardest = Grade::extreme, TechniqueSet except = {})
      : ceiling(hardest), barred(except) {}

  Repertoire up_to(Grade grade) const { return {std::min(ceiling, grade), barred}; }
  bool has(const Technique& technique, const SolvedPuzzle& puzzle) const {
    return technique.grade_in(puzzle) <= ceiling && technique.suits(puzzle) &&
           !barred.contains(technique);
  }

  Grade ceiling;
  TechniqueSet barred;
};

using Techniques = std::vector<const Technique*>;

/// Those of a repertoire that have a `find` and suit the puzzle, simplest first.
Techniques techniques_for(const SolvedPuzzle& puzzle, const Repertoire& repertoire = {});

/// Visits, in rising order, each focus at which a technique may find something. `visit` may write
/// in the notes; it may then be called on a number or a node that it has just settled.
template <typename Visit>
void for_each_focus(const Notes& notes, const Technique& technique, Visit&& visit) {
  using Focus = Technique::Focus;
  const SolvedPuzzle& puzzle = notes.puzzle();
  if (technique.focus == Focus::any_node || technique.focus == Focus::waypoint) {
    const auto count =
        technique.focus == Focus::any_node ? puzzle.size() : std::ssize(puzzle.waypoints);
    notes.meter().spend(1 + count / 16);
    for (int focus = 0; focus < count; ++focus) visit(focus);
    return;
  }
  const BitMatrix& foci = technique.focus == Focus::missing_number ? notes.missing_numbers()
                          : technique.focus == Focus::empty_node   ? notes.empty_nodes()
                                                                   : notes.lines().unjoined_nodes();
  notes.meter().spend(1 + foci.count(0) / 16);
  foci.for_each(0, visit);
}

}  // namespace leaper::logic
