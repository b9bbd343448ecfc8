#include "logic/reasoning.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "logic/what_if.hpp"
#include "logic/words.hpp"

namespace leaper::logic {
namespace {

/// Uses a technique wherever it applies, until on_use(deduction) says to stop. Returns whether it
/// applied anywhere.
template <typename OnUse>
bool sweep(const Technique& technique, Notes& notes, OnUse&& on_use) {
  const int size = notes.network().size();
  notes.meter().spend(1 + size / 16);
  bool used = false;
  for (int focus = 0; focus < size && !notes.meter().exhausted(); ++focus) {
    if (notes.is_settled(focus)) continue;
    Facts facts = technique.find(notes, focus);
    if (facts.empty()) continue;
    used = true;
    notes.write(facts);
    if (!on_use(Deduction{&technique, focus, std::move(facts)})) break;
  }
  return used;
}

/// Takes from the solution the missing number with the fewest places, or the first of them.
Deduction make_trial(const Notes& notes) {
  const auto places = [&](int number) {
    return notes.counts_moves() ? notes.reach().place_count(number) : 0;
  };
  int best = none;
  for (int number = 0; number < notes.network().size(); ++number) {
    if (notes.is_missing(number) && (best == none || places(number) < places(best))) best = number;
  }
  return {&trial, best, {{Fact::Kind::place, best, best}}};
}

std::string tell_trial(const Notes& notes, const Deduction& deduction, Words& words) {
  return fmt::format(
      "No technique makes progress here. Only a long trial of its other places shows that {} goes "
      "in {}.",
      words.number(notes, deduction.focus), words.cell(deduction.facts[0].node));
}

/// The commonest move needs no copy of the sheet: the first placement by a technique that only
/// placements precede.
std::optional<Deduction> plain_placement(const Notes& notes,
                                         const std::vector<const Technique*>& techniques) {
  for (const Technique* technique : techniques) {
    notes.meter().spend(1 + notes.network().size() / 16);
    for (int focus = 0; focus < notes.network().size() && !notes.meter().exhausted(); ++focus) {
      if (notes.is_settled(focus)) continue;
      Deduction found{technique, focus, technique->find(notes, focus)};
      if (!found.facts.empty()) return found.places() ? std::optional(found) : std::nullopt;
    }
  }
  return std::nullopt;
}

}  // namespace

const Technique trial{.name = "trial", .grade = Grade::extreme, .effort = 200, .tell = tell_trial};

Rating deduce(Notes& notes, Grade ceiling) {
  const Network& network = notes.network();
  std::vector<const Technique*> techniques = repertoire(network);
  std::erase_if(techniques, [&](const auto* each) { return each->grade_in(network) > ceiling; });
  const auto applies = [&](const Technique* technique) {
    return sweep(*technique, notes, [](const Deduction&) { return true; });
  };
  Grade hardest = Grade::easy;
  while (notes.missing_count() > 0 && !notes.meter().exhausted()) {
    const auto simplest = std::find_if(techniques.begin(), techniques.end(), applies);
    if (simplest != techniques.end()) {
      hardest = std::max(hardest, (*simplest)->grade_in(network));
      continue;
    }
    const auto found = ceiling >= Grade::expert ? find_what_if(notes) : std::nullopt;
    if (!found) break;
    notes.write(found->facts);
    hardest = Grade::expert;
  }
  return {hardest, notes.missing_count()};
}

Rating rate(const Network& network, Grade ceiling, Meter& meter) {
  Notes notes(network, meter);
  return deduce(notes, ceiling);
}

Grade grade_of(const Network& network, Meter& meter) {
  const Rating rating = rate(network, Grade::expert, meter);
  return rating.missing == 0 ? rating.grade : Grade::extreme;
}

Chain next_move(const Notes& notes) {
  const std::vector<const Technique*> techniques = repertoire(notes.network());
  if (std::optional<Deduction> found = plain_placement(notes, techniques)) return {*found};

  Notes scratch = notes;
  Chain chain;
  const auto applies = [&](const Technique* technique) {
    return sweep(*technique, scratch, [&](Deduction deduction) {
      chain.push_back(std::move(deduction));
      return !chain.back().places();
    });
  };
  while (chain.empty() || !chain.back().places()) {
    if (std::any_of(techniques.begin(), techniques.end(), applies)) continue;
    std::optional<Deduction> found = find_what_if(scratch);
    if (notes.meter().exhausted()) return {};
    if (!found) return {make_trial(scratch)};
    chain.push_back(std::move(*found));
    break;
  }
  const Fact goal = chain.back().facts.front();
  return needed_steps(notes, std::move(chain), [&](const Notes& now) { return now.knows(goal); });
}

}  // namespace leaper::logic
