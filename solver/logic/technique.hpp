#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/grade.hpp"

#include "logic/notes.hpp"

namespace leaper::logic {

class Words;
struct Technique;

using Facts = std::vector<Fact>;

/// One use of a technique.
struct Deduction {
  const Technique* technique = nullptr;
  /// The node or the number that it looked at.
  int focus = 0;
  Facts facts;
  /// For a what-if: what was supposed, and the steps from there to a fault.
  Fact supposition;
  std::vector<Deduction> refutation;
  /// Some of what it shows has been left out of `facts`, as nothing needs it.
  bool is_trimmed = false;

  bool places() const { return facts.front().kind == Fact::Kind::place; }
};

/// A way of reasoning. Each is monotone: what it finds on a sheet still follows, by techniques of
/// no higher grade, when more is written there. So the order of use cannot change a grade.
struct Technique {
  enum class Needs { nothing, counting, waypoints };

  std::string_view name;
  Grade grade = Grade::easy;
  /// Its grade where Network::by_lines holds.
  Grade grade_by_lines = grade;
  Needs needs = Needs::nothing;
  /// What one use adds to the score, beside 1 for the simplest.
  int effort = 1;
  /// Its sentence lists each fact, so those that nothing needs are best left out.
  bool lists_facts = false;
  /// What it newly shows at a focus from 0 to N - 1. Usually nothing.
  Facts (*find)(const Notes& notes, int focus) = nullptr;
  /// The sentences for a deduction, given the sheet as it was before.
  std::string (*tell)(const Notes& notes, const Deduction& deduction, Words& words) = nullptr;

  Grade grade_in(const Network& network) const { return network.by_lines ? grade_by_lines : grade; }
};

// singles.cpp: one place for a number, or one number for a place.
extern const Technique neighbour, between, short_reach, long_reach, dead_end, only_number;
// links.cpp: which moves the path makes.
extern const Technique two_ways, one_way, loop, mismatch;
// pairs.cpp
extern const Technique cell_pair, number_pair;
// stretches.cpp: the routes of a run of missing numbers.
extern const Technique bottleneck, only_stretch;
// waypoints.cpp
extern const Technique ends, order, gate;
// what_if.cpp and reasoning.cpp. These two have no `find`.
extern const Technique what_if, trial;

/// The techniques with a `find` that suit the puzzle, simplest first.
std::vector<const Technique*> repertoire(const Network& network);

}  // namespace leaper::logic
