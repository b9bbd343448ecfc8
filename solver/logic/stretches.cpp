// Techniques about the routes of a stretch. A route takes, for each missing number in turn, a cell
// in that number's reach. Routes that visit a cell twice are not told apart, which only ever adds
// routes, so what holds for all of these holds for the true one.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "logic/phrases.hpp"
#include "logic/technique.hpp"
#include "logic/words.hpp"

namespace leaper::logic {
namespace {

// Beyond this many missing numbers a stretch has more routes than a player can survey.
constexpr int longest_surveyed = 10;

/// The stretches that can reach an empty cell.
std::vector<Stretch> stretches_at(const Notes& notes, int node) {
  std::vector<Stretch> stretches;
  notes.reach().numbers().for_each(node, [&](int number) {
    const auto holds = [number](const Stretch& stretch) {
      return std::find(stretch.numbers.begin(), stretch.numbers.end(), number) !=
             stretch.numbers.end();
    };
    // On a closed tour the first stretch may come round again.
    if (stretches.empty() || (!holds(stretches.back()) && !holds(stretches.front()))) {
      stretches.push_back(notes.stretch_of(number));
    }
  });
  notes.meter().spend(1 + notes.reach().number_count(node));
  return stretches;
}

/// Marks the places of a stretch's numbers that routes from given places pass through.
class Survey {
 public:
  Survey(const Notes& notes, const Stretch& stretch, int direction, int avoided = none)
      : notes_(notes),
        numbers_(stretch.numbers),
        direction_(direction),
        avoided_(avoided),
        seen_(static_cast<int>(numbers_.size()), notes.network().size()) {}

  bool saw(int index, int node) const { return seen_.has(index, node); }

  /// Follows the routes from `node` as the number at `index`. When a cell is avoided, it stops at
  /// the first that gets to the end of the stretch, and returns whether one does.
  bool follow(int index, int node) {
    if (node == avoided_ || saw(index, node) || !notes_.reach().has(node, numbers_[index])) {
      return false;
    }
    seen_.set(index, node);
    notes_.meter().spend();
    const int next = index + direction_;
    if (next < 0 || next == std::ssize(numbers_)) return avoided_ != none;
    const Network& network = notes_.network();
    for (int way = network.first_way[node]; way < network.first_way[node + 1]; ++way) {
      const Lines& lines = notes_.lines();
      const bool leads = direction_ > 0 ? lines.leads_out(way) : lines.leads_in(way);
      if (leads && follow(next, network.ways[way].to)) return true;
    }
    return false;
  }

 private:
  const Notes& notes_;
  const std::vector<int>& numbers_;
  int direction_;
  int avoided_;
  BitMatrix seen_;
};

/// A stretch that cannot avoid the cell, if other stretches can reach it too.
std::optional<Stretch> stretch_through(const Notes& notes, int node) {
  if (!notes.is_empty(node)) return std::nullopt;
  const std::vector<Stretch> stretches = stretches_at(notes, node);
  if (stretches.size() < 2) return std::nullopt;
  for (const Stretch& stretch : stretches) {
    if (stretch.numbers.size() > longest_surveyed) continue;
    Survey survey(notes, stretch, 1, node);
    bool avoids = false;
    notes.reach().places().for_each(stretch.numbers.front(),
                                    [&](int start) { avoids = avoids || survey.follow(0, start); });
    if (!avoids) return stretch;
  }
  return std::nullopt;
}

Facts find_bottleneck(const Notes& notes, int node) {
  const std::optional<Stretch> stretch = stretch_through(notes, node);
  Facts facts;
  if (!stretch) return facts;
  const std::vector<int>& own = stretch->numbers;
  notes.reach().numbers().for_each(node, [&](int number) {
    if (std::find(own.begin(), own.end(), number) == own.end()) {
      facts.push_back({Fact::Kind::strike, node, number});
    }
  });
  return facts;
}

std::string tell_bottleneck(const Notes& notes, const Deduction& deduction, Words& words) {
  const int node = deduction.focus;
  const Stretch stretch = stretch_through(notes, node).value_or(Stretch{});
  std::vector<int> left = stretch.numbers;
  std::erase_if(left, [&](int number) { return !notes.reach().has(node, number); });
  return fmt::format("Every route {} passes through {}, so that cell holds {}.",
                     words.span(notes, stretch), words.cell(node), words.numbers(left));
}

Facts find_only_stretch(const Notes& notes, int node) {
  const Reach& reach = notes.reach();
  Facts facts;
  if (!notes.is_empty(node) || reach.number_count(node) > longest_surveyed) return facts;
  const std::vector<Stretch> stretches = stretches_at(notes, node);
  if (stretches.size() != 1 || stretches[0].numbers.size() > longest_surveyed) return facts;
  const std::vector<int>& numbers = stretches[0].numbers;
  Survey onward(notes, stretches[0], 1);
  Survey backward(notes, stretches[0], -1);
  for (int index = 0; index < std::ssize(numbers); ++index) {
    onward.follow(index, node);
    backward.follow(index, node);
  }
  for (int index = 0; index < std::ssize(numbers); ++index) {
    reach.places().for_each(numbers[index], [&](int other) {
      if (onward.saw(index, other) || backward.saw(index, other)) return;
      facts.push_back({Fact::Kind::strike, other, numbers[index]});
    });
  }
  return facts;
}

std::string tell_only_stretch(const Notes& notes, const Deduction& deduction, Words& words) {
  const Network& network = notes.network();
  std::map<int, std::vector<Fact>> by_number;
  for (const Fact& fact : deduction.facts) by_number[network.shown(fact.what)].push_back(fact);
  std::vector<std::string> parts;
  for (const auto& [shown, facts] : by_number) {
    std::vector<int> nodes;
    for (const Fact& fact : facts) nodes.push_back(fact.node);
    parts.push_back(fmt::format("{} in {}", shown, words.cells(nodes, "or")));
  }
  return fmt::format(
      "Only the stretch {} can reach {}, so it must pass through there. It could not do so with "
      "{}.",
      words.span(notes, notes.stretch_of(deduction.facts[0].what)), words.cell(deduction.focus),
      listed(parts, "or"));
}

}  // namespace

const Technique bottleneck{.name = "bottleneck",
                           .grade = Grade::hard,
                           .needs = Technique::Needs::counting,
                           .effort = 12,
                           .find = find_bottleneck,
                           .tell = tell_bottleneck};

const Technique only_stretch{.name = "only-stretch",
                             .grade = Grade::hard,
                             .needs = Technique::Needs::counting,
                             .effort = 12,
                             .lists_facts = true,
                             .find = find_only_stretch,
                             .tell = tell_only_stretch};

}  // namespace leaper::logic
