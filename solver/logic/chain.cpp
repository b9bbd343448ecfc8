#include "logic/chain.hpp"

#include <algorithm>

namespace leaper::logic {
namespace {

std::optional<Chain> replay(Notes& notes, const std::vector<const Deduction*>& steps,
                            const Goal& goal);

std::vector<const Deduction*> all_but(const Chain& chain, int begin, int end) {
  std::vector<const Deduction*> steps;
  for (int i = 0; i < std::ssize(chain); ++i) {
    if (i < begin || i >= end) steps.push_back(&chain[i]);
  }
  return steps;
}

/// The same reasoning on another sheet. Its facts are empty if it does not hold there.
Deduction repeat(Notes& notes, const Deduction& step) {
  const Technique& technique = *step.technique;
  if (technique.find != nullptr) {
    Facts facts = technique.find(notes, step.focus);
    std::erase_if(facts, [&](const Fact& fact) {
      return step.is_trimmed && std::count(step.facts.begin(), step.facts.end(), fact) == 0;
    });
    return {&technique, step.focus, std::move(facts), {}, {}, step.is_trimmed};
  }
  assert(&technique == &what_if);
  if (notes.knows(step.facts.front())) return {};
  const Checkpoint checkpoint(notes);
  notes.write(step.supposition);
  std::optional<Chain> refutation = replay(notes, all_but(step.refutation, 0, 0), has_fault);
  if (!refutation) return {};
  return {&technique, step.focus, step.facts, step.supposition, std::move(*refutation)};
}

/// The steps that still hold, up to the goal; nothing if they do not reach it.
std::optional<Chain> replay(Notes& notes, const std::vector<const Deduction*>& steps,
                            const Goal& goal) {
  Chain made;
  if (goal(notes)) return made;
  const Checkpoint checkpoint(notes);
  for (const Deduction* step : steps) {
    if (!notes.meter().spend()) break;
    Deduction again = repeat(notes, *step);
    if (again.facts.empty()) continue;
    notes.write(again.facts);
    made.push_back(std::move(again));
    if (goal(notes)) return made;
  }
  return std::nullopt;
}

Chain with_needed_facts(Notes& notes, Chain chain, const Goal& goal) {
  for (std::size_t index = 0; index + 1 < chain.size(); ++index) {
    if (!chain[index].technique->lists_facts || chain[index].facts.size() == 1) continue;
    for (const Fact& fact : Facts(chain[index].facts)) {
      Chain trimmed = chain;
      trimmed[index].is_trimmed = true;
      std::erase(trimmed[index].facts, fact);
      std::optional<Chain> again = replay(notes, all_but(trimmed, 0, 0), goal);
      if (again && again->size() == chain.size()) chain = std::move(*again);
    }
  }
  return chain;
}

}  // namespace

bool has_fault(const Notes& notes) {
  return notes.fault().has_value();
}

int effort_of(const Chain& chain) {
  int effort = 0;
  for (const Deduction& step : chain) effort += step.technique->effort + effort_of(step.refutation);
  return effort;
}

// Most steps are not needed, so it tries to drop long runs of them first. The last step always
// stays.
Chain needed_steps(Notes& notes, Chain chain, const Goal& goal) {
  if (chain.size() < 2) return chain;
  for (int run = static_cast<int>(chain.size()) - 1; run > 0; run = run > 1 ? (run + 1) / 2 : 0) {
    for (int end = static_cast<int>(chain.size()) - 1; end > 0 && !notes.meter().exhausted();) {
      const int begin = std::max(0, end - run);
      if (std::optional<Chain> shorter = replay(notes, all_but(chain, begin, end), goal)) {
        chain = std::move(*shorter);
      }
      end = std::min(begin, static_cast<int>(chain.size()) - 1);
    }
  }
  return with_needed_facts(notes, std::move(chain), goal);
}

}  // namespace leaper::logic
