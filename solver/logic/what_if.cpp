#include "logic/what_if.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "logic/chain.hpp"
#include "logic/words.hpp"

namespace leaper::logic {
namespace {

// Most consequences of a supposition play no part in its fault, so more than longest_refutation
// are followed before the idle ones are dropped.
constexpr int most_consequences = 2 * longest_refutation;

/// Follows consequences until there is a fault, or too many, or no more. It goes breadth first, so
/// that a near fault is met before a far one.
Chain consequences(Notes& notes, const std::vector<const Technique*>& techniques) {
  Chain chain;
  if (has_fault(notes)) return chain;
  std::vector<int> foci;
  for (int focus = 0; focus < notes.network().size(); ++focus) {
    if (!notes.is_settled(focus)) foci.push_back(focus);
  }
  std::vector<std::pair<const Technique*, int>> round;
  do {
    round.clear();
    for (const Technique* technique : techniques) {
      for (const int focus : foci) {
        if (!technique->find(notes, focus).empty()) round.emplace_back(technique, focus);
      }
    }
    for (const auto& [technique, focus] : round) {
      Facts facts = technique->find(notes, focus);
      if (facts.empty()) continue;
      notes.write(facts);
      chain.push_back({technique, focus, std::move(facts)});
      if (has_fault(notes) || chain.size() == most_consequences) return chain;
    }
  } while (!round.empty() && notes.meter().spend(foci.size() / 2));
  return chain;
}

Fact opposite(const Fact& supposition) {
  using Kind = Fact::Kind;
  const Kind kind = supposition.kind == Kind::place  ? Kind::strike
                    : supposition.kind == Kind::join ? Kind::cut
                                                     : Kind::join;
  return {kind, supposition.node, supposition.what};
}

/// What a player might suppose: one side of a two-way choice. The true side is left out, which only
/// saves time, as it cannot be refuted.
Facts false_choices(const Notes& notes) {
  const Network& network = notes.network();
  const Reach& reach = notes.reach();
  Facts facts;
  for (int number = 0; notes.counts_moves() && number < network.size(); ++number) {
    reach.places().for_each(number, [&](int node) {
      if (node != number && (reach.place_count(number) == 2 || reach.number_count(node) == 2)) {
        facts.push_back({Fact::Kind::place, node, number});
      }
    });
  }
  const Lines& lines = notes.lines();
  const auto has_one_to_spare = [&](int node) { return lines[node].ways <= 3; };
  for (int way = 0; way < std::ssize(network.ways); ++way) {
    const int from = network.ways[way].from;
    const int to = network.ways[way].to;
    if (to < from || !lines.is_undecided(way)) continue;
    if (!has_one_to_spare(from) && !has_one_to_spare(to)) continue;
    const bool is_used = to == from + 1 || network.beside(to, 1) == from;
    facts.push_back({is_used ? Fact::Kind::cut : Fact::Kind::join, from, way});
  }
  return facts;
}

std::string tell_fault(const Notes& notes, Words& words) {
  const auto [kind, at] = notes.fault().value_or(Fault{});
  switch (kind) {
    case Fault::Kind::loop:
      return fmt::format("the line through {} closes into a loop", words.cell(at));
    case Fault::Kind::order:
      return fmt::format("the line through {} takes the waypoints out of order", words.cell(at));
    case Fault::Kind::stranded:
      return fmt::format("the path cannot both enter and leave {}", words.cell(at));
    case Fault::Kind::no_place:
      if (!notes.is_missing(at)) return words.number(notes, at) + " does not fit where it is";
      return fmt::format("no route of the right length is left {}",
                         words.span(notes, notes.stretch_of(at)));
    case Fault::Kind::no_number:
      return fmt::format("no number can reach {}", words.cell(at));
    case Fault::Kind::clash:
      break;
  }
  return fmt::format("the lines at {} cannot be numbered in order", words.cell(at));
}

std::string tell_fact(const Notes& notes, const Fact& fact, Words& words) {
  if (fact.kind == Fact::Kind::place || fact.kind == Fact::Kind::strike) {
    return fmt::format("{} {} in {}", words.number(notes, fact.what),
                       fact.kind == Fact::Kind::place ? "goes" : "does not go",
                       words.cell(fact.node));
  }
  return fmt::format("{} are {}", words.cells({fact.node, notes.network().ways[fact.what].to}),
                     fact.kind == Fact::Kind::cut ? "not joined" : "joined");
}

std::string tell_what_if(const Notes& notes, const Deduction& deduction, Words& words) {
  std::string text =
      fmt::format("Suppose that {}.", tell_fact(notes, deduction.supposition, words));
  Notes supposed = notes;
  Words inner = words;
  const auto write = [&](std::span<const Fact> facts) {
    supposed.write(facts);
    inner.follow(facts);
  };
  write({&deduction.supposition, 1});
  int count = 0;
  for (const Deduction& step : deduction.refutation) {
    text += fmt::format(" ({}) {}", ++count, step.technique->tell(supposed, step, inner));
    write(step.facts);
  }
  text += fmt::format(" Then {}.", tell_fault(supposed, inner));
  words.name_too(inner.take_cells());
  return fmt::format("{} So {}.", text, tell_fact(notes, deduction.facts[0], words));
}

}  // namespace

const Technique what_if{
    .name = "what-if", .grade = Grade::expert, .effort = 25, .tell = tell_what_if};

std::optional<Deduction> refute_one(const Notes& notes, Facts suppositions) {
  std::vector<const Technique*> techniques = repertoire(notes.network());
  std::erase_if(techniques, [](const Technique* each) { return each->grade > Grade::medium; });
  Notes supposed = notes;
  std::reverse(suppositions.begin(), suppositions.end());
  while (!suppositions.empty() && notes.meter().spend(notes.copying_work())) {
    const Fact supposition = suppositions.back();
    suppositions.pop_back();
    const auto suppose = [&] {
      supposed = notes;
      supposed.write({&supposition, 1});
    };
    suppose();
    Chain chain = consequences(supposed, techniques);
    if (has_fault(supposed)) {
      suppose();
      chain = needed_steps(supposed, std::move(chain), has_fault);
      if (chain.size() > longest_refutation) continue;
      return Deduction{&what_if, supposition.node, {opposite(supposition)}, supposition, chain};
    }
    // What follows from a supposition that comes to rest cannot lead to a fault either.
    if (chain.size() < most_consequences) {
      std::erase_if(suppositions, [&](const Fact& other) { return supposed.knows(other); });
    }
  }
  return std::nullopt;
}

std::optional<Deduction> find_what_if(const Notes& notes) {
  return refute_one(notes, false_choices(notes));
}

}  // namespace leaper::logic
