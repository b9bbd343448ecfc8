// Puzzle i of a batch comes from a seed of its own, so it does not matter which thread or machine
// makes it. If it repeats an earlier one, it is made again from its next seed. A shard can know of
// repeats only by making the earlier puzzles too, so it does that unless there can be none.

#include "leaper/design.hpp"

#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/generator.hpp"
#include "rules/default_piece.hpp"
#include "rules/words.hpp"
#include "support/in_order.hpp"

namespace leaper {
namespace {

using namespace designing;

// After so many repeats in a row, few if any puzzles are left to find.
constexpr std::uint64_t most_repeats = 300;
// Derived seeds stay exact in any program that reads JSON numbers as doubles.
constexpr int derived_seed_bits = 48;

std::string id_stem(const Specification& spec) {
  const Puzzle& base = spec.base;
  if (!spec.text.empty())
    return fmt::format("words-{}-{}", to_string(base.board.size()), spec.seed);
  const std::optional<Kind> kind = spec.kind && spec.kind_sets_rules ? spec.kind : kind_of(base);
  const std::string& piece = numbered_piece(base).name();
  const bool is_word = piece.find_first_of("([") == std::string::npos;
  return fmt::format("{}-{}-{}",
                     kind      ? to_string(*kind)
                     : is_word ? std::string_view(piece)
                               : "leaper",
                     to_string(base.board.size()), spec.seed);
}

/// One for each entry of the list of grades, the easiest first.
std::vector<Specification> specifications_for(const DesignOptions& options) {
  if (options.grades.empty()) return {Specification(options)};
  if (options.grade) throw Error("give one grade or a list of them, and not both");
  const std::multiset<Grade> grades(options.grades.begin(), options.grades.end());
  if (options.count < grades.size()) {
    throw Error(fmt::format("{} need a count of at least {}", counted(grades.size(), "grade"),
                            grades.size()));
  }
  std::vector<Specification> specs;
  DesignOptions one = options;
  for (const Grade grade : grades) {
    one.grade = grade;
    specs.emplace_back(one);
  }
  return specs;
}

class Series {
 public:
  Series(const std::vector<Specification>& specs,
         const std::function<void(const Puzzle&)>& on_puzzle, const Limits& limits)
      : spec_(specs.front()),
        on_puzzle_(on_puzzle),
        limits_(limits),
        time_for_each_(limits.deadline ? *limits.deadline - Limits::Clock::now()
                                       : Limits::Clock::duration()) {
    for (const Specification& spec : specs) generators_.emplace_back(spec, fresh_limits(1));
  }

  bool run() {
    const bool skips = spec_.shard.count > 1 && generators_.front().is_boundless(fresh_limits(1));
    const std::uint64_t stride = skips ? spec_.shard.count : 1;
    std::uint64_t next = skips ? spec_.shard.index : 0;
    run_in_order(spec_.count == 1 ? 1 : limits_.threads, [&]() -> Job {
      if (next >= spec_.count) return {};
      return [this, index = std::exchange(next, next + stride)] { return work_on(index); };
    });
    return is_complete_;
  }

 private:
  Limits fresh_limits(int threads) const {
    Limits limits = limits_;
    if (limits.deadline) limits.deadline = Limits::Clock::now() + time_for_each_;
    limits.threads = threads;
    if (spec_.count > 1) limits.on_progress = nullptr;
    return limits;
  }

  std::optional<Generated> make(std::uint64_t index, std::uint64_t repeat) const {
    const std::uint64_t derived = Random(Random(spec_.seed, index).next(), repeat).next();
    const bool is_first = index == 0 && repeat == 0;
    // An even share for each grade, and one more for the easiest if there are any over.
    const std::uint64_t share = spec_.count / generators_.size();
    const std::uint64_t over = spec_.count % generators_.size();
    const std::uint64_t level =
        index < over * (share + 1) ? index / (share + 1) : (index - over) / share;
    return generators_[level].make(is_first ? spec_.seed : derived >> (64 - derived_seed_bits),
                                   fresh_limits(spec_.count == 1 ? limits_.threads : 1));
  }

  // An error waits its turn too, so that the puzzles before it are delivered on any thread count.
  Delivery work_on(std::uint64_t index) {
    try {
      return [this, index, made = make(index, 0)] { return deliver(index, made); };
    } catch (const Error& error) {
      return [error]() -> bool { throw error; };
    }
  }

  bool deliver(std::uint64_t index, std::optional<Generated> made) {
    const Limits for_repeats = fresh_limits(1);
    for (std::uint64_t repeat = 1; made && !seen_.insert(made->fingerprint).second; ++repeat) {
      if (repeat == most_repeats) {
        throw Error(fmt::format("only {} could be found, of the {} asked for",
                                counted(seen_.size(), "different puzzle"), spec_.count));
      }
      made = Meter(for_repeats).spend() || spec_.sparseness == Sparseness::fewest
                 ? make(index, repeat)
                 : std::nullopt;
    }
    is_complete_ = made.has_value();
    if (!made) return false;
    if (index % spec_.shard.count == spec_.shard.index) {
      made->puzzle.id = id_stem(spec_);
      if (spec_.count > 1) made->puzzle.id += fmt::format("-{}", index + 1);
      on_puzzle_(made->puzzle);
    }
    if (limits_.on_progress) limits_.on_progress({"puzzles", index + 1, spec_.count});
    return true;
  }

  const Specification& spec_;
  const std::function<void(const Puzzle&)>& on_puzzle_;
  const Limits& limits_;
  Limits::Clock::duration time_for_each_;
  std::vector<Generator> generators_;
  std::unordered_set<std::uint64_t> seen_;
  bool is_complete_ = true;
};

}  // namespace

bool design(const DesignOptions& options, const std::function<void(const Puzzle&)>& on_puzzle,
            const Limits& limits) {
  const std::vector<Specification> specs = specifications_for(options);
  const bool is_endless =
      !limits.deadline && limits.work == Limits::unlimited && !limits.stop.stop_possible();
  if (options.sparseness == Sparseness::fewest && is_endless) {
    throw Error("the search for the fewest clues needs a limit to end it");
  }
  return Series(specs, on_puzzle, limits).run();
}

std::optional<Puzzle> design_one(const DesignOptions& options, const Limits& limits) {
  DesignOptions first = options;
  first.count = 1;
  first.shard = {};
  if (!first.grades.empty()) first.grades = {std::ranges::min(first.grades)};
  std::optional<Puzzle> made;
  design(
      first, [&](const Puzzle& puzzle) { made = puzzle; }, limits);
  return made;
}

}  // namespace leaper
