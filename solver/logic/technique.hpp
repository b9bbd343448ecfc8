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
  /// For a what-if: what was supposed, and the steps from there to a fault.
  Fact supposition;
  std::vector<Deduction> refutation;
  /// Some of what it shows has been left out of `facts`, as nothing needs it.
  bool is_trimmed = false;

  bool places() const { return facts.front().kind == Fact::Kind::place; }
};

/// Deductions in order, each made on the sheet that those before it leave.
using Chain = std::vector<Deduction>;

/// A way of reasoning. Each is monotone: what it finds on a sheet still follows, by techniques of
/// no higher grade, when more is written there. So the order of use cannot change a grade.
struct Technique {
  /// What it looks at, one at a time. A waypoint is given by its rank.
  enum class Focus { missing_number, empty_node, unjoined_node, any_node, waypoint };
  /// What a puzzle must have for it to apply.
  enum class Rule { any, waypoints, restrictions, trail };

  std::string_view name;
  Grade grade = Grade::easy;
  /// Its grade where SolvedPuzzle::by_lines holds.
  Grade grade_by_lines = grade;
  Focus focus = Focus::missing_number;
  Rule rule = Rule::any;
  /// It counts moves, which nobody does between waypoints.
  bool counts_moves = false;
  /// The longest stretch whose reach it reads. Notes::track() must have been told.
  int longest_stretch = any_length;
  /// What one use adds to the score, beside 1 for the simplest.
  int effort = 1;
  /// Its sentence lists each fact, so those that nothing needs are best left out.
  bool lists_facts = false;
  /// Its strikes keep a cell for some numbers, which is how a later step best recalls them.
  bool reserves_cells = false;
  /// All that it newly shows at a focus. Usually nothing.
  Facts (*find)(const Notes& notes, int focus) = nullptr;
  /// The sentences for a deduction, given a sheet with just the marks that it rests on.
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

/// The techniques that a player knows: those up to a grade, but for some.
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
/// on the sheet, and may then be given a focus that is done with.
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
