// Applies techniques, simplest first, until some deduction makes progress: it places a number or
// draws a join. Most of the marks made on the way are not needed for that. So each deduction that
// makes progress is cut down to the marks that it needs, and the one of least effort is chosen.

#include "logic/next_move.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "logic/chain.hpp"
#include "logic/narrator.hpp"
#include "logic/what_if.hpp"

namespace leaper::logic {
namespace {

constexpr std::size_t most_results_by_a_technique = 5;
// After this many marks, and then whenever their number has doubled, the simpler techniques get
// another turn. On a large board that keeps the marks near the one result that they serve.
constexpr std::size_t marks_before_first_look = 32;

/// Takes from the solution the missing number with the fewest places, or the first of them.
Deduction make_trial(const Notes& notes) {
  const auto places = [&](int number) {
    return notes.counts_moves() ? notes.reach().place_count(number) : 0;
  };
  int best = none;
  notes.missing_numbers().for_each(0, [&](int number) {
    if (best == none || places(number) < places(best)) best = number;
  });
  return {&trial, best, {{Fact::Kind::place, best, best}}};
}

std::string tell_trial(const Notes& notes, const Deduction& deduction, Narrator& narrator) {
  return fmt::format(
      "No technique makes progress here. Only a long trial of its other places shows that {}.",
      narrator.placing(notes, deduction.facts[0]));
}

/// Writes marks on a sheet until there are results.
class Exploration {
 public:
  Exploration(Notes& notes, Aim aim, int near) : notes_(notes), aim_(aim), near_(near) {
    const Techniques techniques = techniques_for(notes.puzzle());
    const auto applies = [this](const Technique* technique) { return apply(*technique); };
    auto latest = techniques.begin();
    auto hardest = latest;
    while (results.empty()) {
      latest = std::find_if(techniques.begin(), techniques.end(), applies);
      if (latest == techniques.end()) return;
      hardest = std::max(hardest, latest);
    }
    // A harder technique may get there with fewer of the marks.
    while (latest < hardest) apply(**++latest);
  }

  Chain marks;
  /// Each follows from all the marks. There are none if the techniques are stuck.
  Chain results;

 private:
  bool apply(const Technique& technique) {
    std::vector<int> foci;
    for_each_focus(notes_, technique, [&](int focus) { foci.push_back(focus); });
    // The focus just below `near` comes first, so that a path is followed in either direction.
    const auto start = std::lower_bound(foci.begin(), foci.end(), near_ - 1);
    std::rotate(foci.begin(), start, foci.end());

    const std::size_t old_count = marks.size();
    const std::size_t enough = results.size() + most_results_by_a_technique;
    for (const int focus : foci) {
      if (notes_.meter().exhausted()) return false;
      Deduction found{&technique, focus, technique.find(notes_, focus)};
      if (found.facts.empty()) continue;
      if (achieves(aim_, notes_, found)) {
        results.push_back(std::move(found));
        if (marks.empty() || results.size() == enough) break;
      } else if (results.empty()) {
        notes_.write(found.facts);
        marks.push_back(std::move(found));
        if (marks.size() >= std::max(marks_before_first_look, 2 * old_count)) break;
      }
    }
    return !results.empty() || marks.size() > old_count;
  }

  Notes& notes_;
  Aim aim_;
  int near_;
};

}  // namespace

const Technique trial{.name = "trial", .grade = Grade::extreme, .effort = 200, .tell = tell_trial};

bool achieves(Aim aim, const Notes& notes, const Deduction& deduction) {
  return std::any_of(deduction.facts.begin(), deduction.facts.end(), [&](const Fact& fact) {
    if (!fact.is_about_way()) return fact.kind == Fact::Kind::place;
    return aim == Aim::number_or_join && fact.kind != Fact::Kind::cut &&
           !notes.lines().is_joined(fact.what);
  });
}

Chain next_move(Notes& notes, Aim aim, int near) {
  notes.track(any_length);
  Chain marks;
  Chain results;
  {
    const Checkpoint checkpoint(notes);
    Exploration exploration(notes, aim, near);
    marks = std::move(exploration.marks);
    results = std::move(exploration.results);
    if (results.empty()) {
      std::optional<Deduction> found = find_what_if(notes);
      if (notes.meter().exhausted()) return {};
      if (!found) return {make_trial(notes)};
      results.push_back(std::move(*found));
    }
  }

  Chain best;
  for (const Deduction& result : results) {
    Chain chain = marks;
    chain.push_back(result);
    chain = needed_steps(notes, std::move(chain), [&](const Notes& now) {
      return std::all_of(result.facts.begin(), result.facts.end(),
                         [&](const Fact& fact) { return now.knows(fact); });
    });
    if (best.empty() || effort_of(chain) < effort_of(best)) best = std::move(chain);
  }
  return notes.meter().exhausted() ? Chain() : best;
}

}  // namespace leaper::logic
