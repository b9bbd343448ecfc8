#include "search/exact_search.hpp"

#include <algorithm>
#include <numeric>

#include "search/backtrack.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

using search::CdclSolver;
using search::Model;

// Each shard gets about 2^6 parts of the search, so that their sizes even out.
constexpr int extra_shard_depth = 6;
constexpr int most_shard_depth = 14;

// A closed tour that cannot be turned, and has no clue to anchor it, is searched from each start.
bool needs_each_start(const Problem& problem) {
  const auto is_blank = [](int clue) { return clue == Problem::blank; };
  return problem.closed && !problem.can_renumber() && problem.waypoints.empty() &&
         std::ranges::all_of(problem.clues, is_blank);
}

// Every shard makes the same splits, as none of them depends on any part having been searched.
Ending run_shard(CdclSolver solver, std::uint64_t part, int depth, Shard shard, Meter& meter,
                 const std::function<Ending(CdclSolver)>& search_part) {
  std::optional<CdclSolver> other = depth > 0 ? solver.split(meter) : std::nullopt;
  if (meter.exhausted()) return Ending::cut_short;
  if (!other) return belongs(part, shard) ? search_part(std::move(solver)) : Ending::exhausted;
  const Ending ending =
      run_shard(std::move(solver), 2 * part, depth - 1, shard, meter, search_part);
  if (ending != Ending::exhausted) return ending;
  return run_shard(std::move(*other), 2 * part + 1, depth - 1, shard, meter, search_part);
}

int shard_depth(Shard shard) {
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(shard.count - 1)));
  return std::min(bits + extra_shard_depth, most_shard_depth);
}

// The cells of which a second solution must change one.
std::vector<int> suspect_cells(const Model& model, const std::vector<int>& suspects) {
  std::vector<int> cells(suspects.empty() ? model.size() : 0);
  std::iota(cells.begin(), cells.end(), 0);
  for (const int node : suspects) cells.push_back(model.cell_of(node));
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  std::erase(cells, model.size());
  return cells;
}

bool can_leave_out(const Model& model, const Order& known) {
  return !model.turns_freely() &&
         (model.has_imaginary_anchor() || known[model.place_of(0)] == model.anchor());
}

}  // namespace

bool belongs(std::uint64_t key, Shard shard) {
  return Random::mix(key) % shard.count == static_cast<std::uint64_t>(shard.index);
}

ExactSearch::ExactSearch(const Problem& problem, Meter& meter, OnOrder on_order,
                         ExactOptions options)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      options_(std::move(options)) {}

Engine::State ExactSearch::run(std::uint64_t work) {
  for (const Turn turn(meter_, work); !turn.is_over();) {
    const State state = search_ ? search_->run(turn.left()) : begin_next_start();
    if (state == State::paused) {
      if (meter_.exhausted()) break;
      continue;
    }
    if (state == State::satisfied || next_start_ == problem_.size()) return state;
    search_.reset();
  }
  return State::paused;
}

Engine::State ExactSearch::begin_next_start() {
  if (!needs_each_start(problem_)) {
    next_start_ = problem_.size();
    return begin(problem_);
  }
  Problem started = problem_;
  started.clues[next_start_++] = 0;
  return meter_.spend(problem_.size()) ? begin(started) : State::paused;
}

// If it pauses with work left, search_ goes on from there.
Engine::State ExactSearch::begin(const Problem& problem) {
  const Model& model = model_.emplace(problem);
  if (model.impossible()) return State::exhausted;
  if (!model.solved_order().empty()) {
    const bool wants_more = options_.shard.index != 0 || on_order_(model.solved_order());
    return wants_more ? State::exhausted : State::satisfied;
  }
  const OnOrder on_order = [this](const Order& order) { return give(order); };
  search::PortfolioOptions options{.only_bitsliced = options_.method == SolveMethod::bitsliced};
  if (options_.shard.count > 1) {
    const auto search_part = [&](CdclSolver part) {
      search::Portfolio search(std::move(part), meter_, on_order, options);
      return ending_after(search.run(Limits::unlimited));
    };
    return state_after(run_shard(CdclSolver(model), 1, shard_depth(options_.shard), options_.shard,
                                 meter_, search_part));
  }
  if (options_.method == SolveMethod::backtrack) {
    return state_after(search::backtrack(model, meter_, on_order));
  }
  CdclSolver solver(model);
  if (const Order* known = options_.known; known != nullptr && can_leave_out(model, *known)) {
    const std::vector<int> cells = suspect_cells(model, options_.suspects);
    const std::vector<int> numbers = model.numbers(*known);
    solver.require_change(cells, numbers);
    if (!options_.suspects.empty()) {
      for (const int cell : cells) options.unchanged.emplace_back(cell, numbers[cell]);
    }
  }
  options.threads = options_.threads;
  search_.emplace(std::move(solver), meter_, on_order, std::move(options));
  return State::paused;
}

// Gives a solution of the model in every turn that it stands for.
bool ExactSearch::give(const Order& order) const {
  if (!model_->turns_freely()) return on_order_(order);
  Order turned = order;
  for (std::size_t turn = 0; turn < order.size(); ++turn) {
    if (!on_order_(turned)) return false;
    std::rotate(turned.begin(), turned.begin() + 1, turned.end());
  }
  return true;
}

}  // namespace leaper
