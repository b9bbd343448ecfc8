#include "logic/what_if.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "logic/chain.hpp"
#include "logic/narrator.hpp"

namespace leaper::logic {
namespace {

// Most consequences of a supposition do not lead to the contradiction. So this many are followed,
// and only those that do count against longest_refutation.
constexpr int most_consequences = 2 * longest_refutation;

/// Applies the techniques until there is a contradiction, nothing more follows, or
/// most_consequences is reached. It goes breadth first, to find a short refutation before a long
/// one.
Chain consequences(Notes& notes, const Techniques& techniques) {
  Chain chain;
  if (has_fault(notes)) return chain;
  std::vector<std::pair<const Technique*, int>> round;
  do {
    round.clear();
    for (const Technique* technique : techniques) {
      for_each_focus(notes, *technique, [&](int focus) {
        if (!technique->find(notes, focus).empty()) round.emplace_back(technique, focus);
      });
    }
    for (const auto& [technique, focus] : round) {
      Facts facts = technique->find(notes, focus);
      if (facts.empty()) continue;
      notes.write(facts);
      chain.push_back({technique, focus, std::move(facts)});
      if (has_fault(notes) || chain.size() == most_consequences) return chain;
    }
  } while (!round.empty() && !notes.meter().exhausted());
  return chain;
}

Fact opposite(const Fact& supposition) {
  using Kind = Fact::Kind;
  const Kind kind = supposition.kind == Kind::place  ? Kind::strike
                    : supposition.kind == Kind::join ? Kind::cut
                                                     : Kind::join;
  return {kind, supposition.node, supposition.what};
}

/// What a player might suppose: a number with two cells left, a cell with two numbers left, or an
/// edge at a cell with at most three. True suppositions cannot be refuted, so they are skipped.
Facts false_choices(const Notes& notes) {
  const SolvedPuzzle& puzzle = notes.puzzle();
  const Reach& reach = notes.reach();
  Facts facts;
  for (int number = 0; notes.counts_moves() && number < puzzle.size(); ++number) {
    reach.places().for_each(number, [&](int node) {
      if (node != number && (reach.place_count(number) == 2 || reach.number_count(node) == 2)) {
        facts.push_back({Fact::Kind::place, node, number});
      }
    });
  }
  const Lines& lines = notes.lines();
  const auto has_one_to_spare = [&](int node) { return lines[node].ways <= 3; };
  for (int way = 0; way < puzzle.way_count(); way += 2) {
    const int from = puzzle.from(way);
    const int to = puzzle.to(way);
    if (!lines.is_undecided(way) || (!has_one_to_spare(from) && !has_one_to_spare(to))) continue;
    const bool is_used = to == from + 1 || puzzle.beside(to, 1) == from;
    facts.push_back({is_used ? Fact::Kind::cut : Fact::Kind::join, from, way});
  }
  return facts;
}

std::string tell_stranded(const Notes& notes, int node, Narrator& narrator) {
  const Lines::Spot& spot = notes.lines()[node];
  const std::string name = narrator.spot(notes, node);
  if (spot.ways == 0) return name + " has no way left at all";
  if (spot.ways == 1 && notes.is_empty(node)) {
    return fmt::format("{} has only one way left, to {}, and cannot be an end of the path", name,
                       narrator.far_ends(notes, notes.ways_where(node, [&](int way) {
                         return notes.lines().is_open(way);
                       })));
  }
  return fmt::format("the path cannot both enter and leave {}", name);
}

}  // namespace

const Technique what_if{.name = "what-if", .grade = Grade::expert, .effort = 25};

std::string tell_fault(const Notes& notes, Narrator& narrator) {
  const auto [kind, at] = notes.fault().value_or(Fault{});
  switch (kind) {
    case Fault::Kind::loop:
      return fmt::format("the line through {} closes into a loop", narrator.cell(at));
    case Fault::Kind::order:
      return fmt::format("the line through {} takes the waypoints out of order", narrator.cell(at));
    case Fault::Kind::stranded:
      return tell_stranded(notes, at, narrator);
    case Fault::Kind::no_place:
      return fmt::format("no route of the right length is left {}",
                         narrator.span(notes, notes.stretch_of(at)));
    case Fault::Kind::no_number:
      return fmt::format("no number can reach {}", narrator.cell(at));
    case Fault::Kind::clash:
      break;
  }
  return fmt::format("the path cannot run through {} as it then must", narrator.cell(at));
}

std::string tell_fact(const Notes& notes, const Fact& fact, Narrator& narrator) {
  if (!fact.is_about_way()) {
    return fmt::format("{} {} in {}", narrator.numbers({fact.what}),
                       fact.kind == Fact::Kind::place ? "goes" : "does not go",
                       narrator.cell(fact.node));
  }
  return fmt::format("{} are {}", narrator.cells({fact.node, notes.puzzle().to(fact.what)}),
                     fact.kind == Fact::Kind::cut ? "not joined" : "joined");
}

std::optional<Deduction> refute_one(Notes& notes, Facts suppositions,
                                    const Repertoire& repertoire) {
  notes.track(any_length);
  const Techniques techniques = techniques_for(notes.puzzle(), repertoire.up_to(Grade::medium));
  std::reverse(suppositions.begin(), suppositions.end());
  while (!suppositions.empty() && notes.meter().spend()) {
    const Fact supposition = suppositions.back();
    suppositions.pop_back();
    const Checkpoint before(notes);
    notes.write(supposition);
    Chain chain;
    {
      const Checkpoint supposed(notes);
      chain = consequences(notes, techniques);
      if (!has_fault(notes)) {
        // If all its consequences were followed without a contradiction, then supposing any one of
        // them gives none either.
        if (chain.size() < most_consequences) {
          std::erase_if(suppositions, [&](const Fact& other) { return notes.knows(other); });
        }
        continue;
      }
    }
    chain = needed_steps(notes, std::move(chain), has_fault);
    if (chain.size() > longest_refutation) continue;
    return Deduction{&what_if, supposition.node, {opposite(supposition)}, supposition, chain};
  }
  return std::nullopt;
}

std::optional<Deduction> find_what_if(Notes& notes, const Repertoire& repertoire) {
  notes.track(any_length);
  return refute_one(notes, false_choices(notes), repertoire);
}

}  // namespace leaper::logic
