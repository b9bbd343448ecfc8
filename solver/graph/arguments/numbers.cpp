// Each cell needs a number of its own: a bipartite matching. When a search for an augmenting path
// fails, the cells that it reached have one number too few between them, as in Hall's theorem.

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "graph/allowed_numbers.hpp"
#include "graph/arguments/arguments.hpp"
#include "graph/breadth_first.hpp"

namespace leaper::arguments {
namespace {

class NumberMatching {
 public:
  NumberMatching(const Evidence& evidence, const AllowedNumbers& allowed)
      : allowed_(allowed),
        holders_(evidence.size(), Graph::none),
        numbers_(evidence.size(), Problem::blank),
        wanted_by_(evidence.size()),
        missing_(allowed.row(0).size()),
        search_(evidence.size()) {
    for (int number = 0; number < evidence.size(); ++number) {
      if (evidence.holders[number] == Graph::none) add_number(missing_.data(), number);
    }
    free_ = missing_;
  }

  /// Gives a blank node a number, moving others if need be.
  bool augment(int start, Meter& meter) {
    std::vector<Word> unseen = missing_;
    for (search_.restart(start); !search_.done();) {
      const int node = search_.next();
      const std::span<const Word> row = allowed_.row(node);
      meter.spend(1 + row.size() / 32);
      for (std::size_t word = 0; word < row.size(); ++word) {
        const int base = static_cast<int>(word) * word_bits;
        if (const Word spare = row[word] & free_[word]; spare != 0) {
          free_[word] ^= lowest_bit(spare);
          shift(node, base + std::countr_zero(spare));
          return true;
        }
      }
      for (std::size_t word = 0; word < row.size(); ++word) {
        for (const int index : Bits(row[word] & unseen[word])) {
          const int holder = holders_[word * word_bits + index];
          wanted_by_[holder] = node;
          search_.add(holder);
        }
        unseen[word] &= ~row[word];
      }
    }
    return false;
  }

  /// How many nodes the last search reached.
  std::size_t reached() const { return search_.reached().size(); }

 private:
  void shift(int node, int number) {
    for (; number != Problem::blank; node = wanted_by_[node]) {
      holders_[number] = node;
      std::swap(numbers_[node], number);
    }
  }

  const AllowedNumbers& allowed_;
  std::vector<int> holders_;
  std::vector<int> numbers_;
  /// For a node that was reached: the node that would take its number.
  std::vector<int> wanted_by_;
  std::vector<Word> missing_;
  std::vector<Word> free_;
  BreadthFirst search_;
};

Refutation misplaced_number(const Evidence& evidence, const AllowedNumbers& allowed) {
  for (const auto& [number, nodes] : evidence.problem.rays) {
    const int holder = evidence.holders[number];
    if (holder != Graph::none) {
      if (std::ranges::find(nodes, holder) != nodes.end()) continue;
      return fmt::format("{} in {} is not on its ray", number + 1, evidence.name(holder));
    }
    const auto has_room = [&, wanted = number](int node) {
      return evidence.is_blank(node) && allowed.allows(node, wanted);
    };
    if (std::ranges::none_of(nodes, has_room))
      return fmt::format("no cell of its ray can hold {}", number + 1);
  }
  for (const auto& [node, numbers] : evidence.problem.allowed) {
    if (evidence.is_blank(node) || allowed.allows(node, evidence.clues[node])) continue;
    return fmt::format("{} holds {}, but allows only {}", evidence.name(node),
                       evidence.clues[node] + 1, numbers.text());
  }
  return std::nullopt;
}

}  // namespace

Refutation too_few_numbers(const Problem& problem, Meter& meter) {
  if (!problem.restricts_numbers()) return std::nullopt;
  const Evidence evidence(problem);
  const AllowedNumbers allowed(problem);
  if (Refutation why = misplaced_number(evidence, allowed)) return why;
  // Restricted cells first: the others then seldom need a search.
  std::vector<int> nodes(problem.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  std::stable_partition(nodes.begin(), nodes.end(),
                        [&](int node) { return problem.allowed.contains(node); });
  NumberMatching matching(evidence, allowed);
  for (const int node : nodes) {
    if (meter.exhausted()) break;
    if (!evidence.is_blank(node) || matching.augment(node, meter)) continue;
    if (matching.reached() == 1)
      return fmt::format("{} allows no number that is missing", evidence.name(node));
    return fmt::format("{} blank cells, {} among them, allow only {} of the missing numbers",
                       matching.reached(), evidence.name(node), matching.reached() - 1);
  }
  return std::nullopt;
}

}  // namespace leaper::arguments
