// Junker's QuickXplain: find what the second half must add to the whole first half, and then what
// the first half must add to that.

#include "logic/pencil_marks.hpp"

#include <algorithm>

namespace leaper::logic {
namespace {

bool suffice(Notes& notes, std::span<const Mark> marks, const Goal& goal) {
  const Checkpoint checkpoint(notes);
  write_marks(notes, marks);
  return goal(notes);
}

Marks quick_explain(Notes& notes, std::span<const Mark> marks, const Goal& goal) {
  if (goal(notes)) return {};
  if (marks.size() <= 1 || notes.meter().exhausted()) return {marks.begin(), marks.end()};
  const auto given = [&](std::span<const Mark> background, std::span<const Mark> rest) {
    const Checkpoint checkpoint(notes);
    write_marks(notes, background);
    return quick_explain(notes, rest, goal);
  };
  const std::span<const Mark> first = marks.first(marks.size() / 2);
  const Marks later = given(first, marks.subspan(first.size()));
  Marks needed = given(later, first);
  needed.insert(needed.end(), later.begin(), later.end());
  return needed;
}

}  // namespace

void write_marks(Notes& notes, std::span<const Mark> marks) {
  Facts facts;
  facts.reserve(marks.size());
  for (const Mark& mark : marks) facts.push_back(mark.fact);
  notes.meter().spend(1 + facts.size() / 4);
  notes.write(facts);
}

Marks needed_marks(Notes& notes, std::span<const Mark> marks, const Goal& goal) {
  // The first few are usually enough, however many there are.
  std::size_t count = 8;
  while (count < marks.size() && !suffice(notes, marks.first(count), goal)) count *= 4;
  marks = marks.first(std::min(count, marks.size()));
  Marks needed = quick_explain(notes, marks, goal);
  // QuickXplain assumes that adding a mark never undoes the goal. In the rare case that it does,
  // all the marks are kept.
  if (!suffice(notes, needed, goal)) needed.assign(marks.begin(), marks.end());
  return needed;
}

}  // namespace leaper::logic
