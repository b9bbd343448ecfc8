// Negotiated congestion, as in the PathFinder router for chips. Strands may share cells, at a
// price. A cell that stays shared costs more each round, one that stays empty costs less, and a
// strand that stays short is paid more for each cell. All prices decay to their usual values.
//
// The reward for a cell starts below zero, so strands begin taut and settle cheaply which side of
// each other to pass. Once none cross, it rises until they fill the board. A wrong side is seldom
// put right after that, so an attempt that stalls is restarted.
//
// A round visits only the faults, so its cost does not grow with the board.

#include "search/local/negotiated_router.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace leaper::search {
namespace {

// Tuned on random boards. Below a congestion of about 12,000, faults arise faster than they go.
constexpr int least_congestion = 15'000;
constexpr int congestion_rise = 1'000;
constexpr int history_rise = 1'300;
constexpr int history_fall = 750;
constexpr int taut_reward = -1'600;
constexpr int full_reward = 5'700;
constexpr int bonus_rise = 300;
constexpr int most_bonus = 26'000;
constexpr int least_link_cost = 8'000;
constexpr int link_cost_rise = 400;
constexpr int gradient_per_move = 1'100;
constexpr int rounds_to_grow = 100;
constexpr int rounds_to_fade = 120;
constexpr int most_rounds_taut = 1'000;
constexpr int least_patience = 2'500;
constexpr int rounds_between_sweeps = 16;
constexpr int narrowest_window = 3;
constexpr int random_mends = 3;
// Enough to drive a strand out of a cell, and so the search away from a solution.
constexpr int eviction_cost = 48'000;
// Windows alone are tried first, as mending after an eviction can be slow.
constexpr int rounds_per_eviction = 50;

constexpr int steps_per_unit_of_work = 4;
constexpr int cells_swept_per_unit_of_work = 8;
constexpr int cells_read_per_unit_of_work = 32;

}  // namespace

bool NegotiatedRouter::suits(const Problem& problem) {
  const auto is_blank = [](int clue) { return clue == Problem::blank; };
  return problem.can_renumber() && problem.size() > 2 && !CycleReduction(problem).contradictory() &&
         (problem.waypoints.size() <= 2 || std::ranges::all_of(problem.clues, is_blank));
}

NegotiatedRouter::NegotiatedRouter(const Problem& problem, Meter& meter, OnOrder on_order)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      reduction_(problem),
      routing_(problem, reduction_),
      windows_(routing_, prices_, random_),
      from_short_strands_(problem.size()),
      marked_for_(problem.size() + 1, -1),
      is_pending_(routing_.strands().size()),
      patience_(std::max(least_patience, 2 * problem.size())) {
  start_attempt();
}

Engine::State NegotiatedRouter::run(std::uint64_t work) {
  if (!routing_.possible()) return State::retired;
  for (const Turn turn(meter_, work); !turn.is_over();) {
    const std::optional<Order> order = round(meter_);
    if (order && !on_order_(*order)) return State::satisfied;
  }
  return State::paused;
}

void NegotiatedRouter::adopt(const Order& solution) {
  if (has_solution()) return;
  solution_ = solution;
  routing_.adopt(solution);
  start_attempt();
}

void NegotiatedRouter::start_attempt() {
  prices_.cells.assign(problem_.size(), {.congestion = least_congestion});
  prices_.links.assign(problem_.links.size(), least_link_cost);
  prices_.gradient.assign(problem_.size(), 0);
  bonuses_.assign(routing_.strands().size(), 0);
  for (int strand = 0; strand < std::ssize(bonuses_); ++strand) enqueue(strand);
  rounds_taut_ = 0;
  growth_ = has_solution() ? rounds_to_grow : 0;
  fewest_faults_ = std::numeric_limits<int>::max();
}

// Mends the draft once at each of its faults. Returns it, if that makes it a new solution.
std::optional<Order> NegotiatedRouter::round(Meter& meter) {
  for (int i = 0; i < random_mends; ++i) mark(random_.below(problem_.size()));
  mended_.swap(pending_);
  pending_.clear();
  for (const int strand : mended_) {
    is_pending_[strand] = 0;
    mend(strand, meter);
  }
  ++rounds_;
  const bool stays_taut =
      growth_ == 0 && ++rounds_taut_ < most_rounds_taut && routing_.shares_any(routing_.faults());
  if (!stays_taut) growth_ = std::min(growth_ + 1, rounds_to_grow);
  reprice_strands();
  const int faults = reprice_cells() + reprice_links();
  meter.spend(1 + faults / steps_per_unit_of_work +
              problem_.links.size() / cells_read_per_unit_of_work);
  if (rounds_ % rounds_between_sweeps == 0) {
    fade_prices();
    renew_gradient();
    meter.spend(problem_.size() / cells_swept_per_unit_of_work);
  }
  if (faults == 0) {
    meter.spend(problem_.size() / cells_read_per_unit_of_work);
    return new_solution();
  }
  stalled_ = faults < fewest_faults_ ? 0 : stalled_ + 1;
  fewest_faults_ = std::min(fewest_faults_, faults);
  if (stalled_ > patience_) {
    patience_ += patience_ / 4;
    has_solution() ? routing_.adopt(solution_) : routing_.restart();
    start_attempt();
  }
  return std::nullopt;
}

std::optional<Order> NegotiatedRouter::new_solution() {
  fewest_faults_ = std::numeric_limits<int>::max();
  if (Order order = routing_.order(); order != solution_) return solution_ = std::move(order);
  if (random_.one_in(rounds_per_eviction)) {
    const int cell = random_.below(problem_.size());
    prices_.cells[cell].history = eviction_cost;
    mark(cell);
  }
  return std::nullopt;
}

void NegotiatedRouter::mark(int cell) {
  marked_for_[cell] = rounds_;
  for (const int strand : routing_.visitors(cell)) enqueue(strand);
  if (!routing_.is_pinned(cell)) return;
  const int strands = static_cast<int>(is_pending_.size());
  enqueue((routing_.visitors(cell).front() + strands - 1) % strands);  // The one that ends there.
}

void NegotiatedRouter::enqueue(int strand) {
  if (std::exchange(is_pending_[strand], 1) == 0) pending_.push_back(strand);
}

void NegotiatedRouter::mend(int strand, Meter& meter) {
  const Routing::Strand& own = routing_.strands()[strand];
  if (own.most_moves == 1) return;
  if (growth_ == 0 && !routing_.has_free_end(strand)) {
    if (!routing_.shares_any(own.cells)) return;
    if (random_.one_in(2)) meter.spend(windows_.reroute_taut(strand) / steps_per_unit_of_work);
  }
  const int place_to_grow = own.shortfall() > 0 ? random_.below(own.moves() + 1) : -1;
  meter.spend(own.moves() / cells_read_per_unit_of_work);
  for (int place = 0; place <= own.moves() && !meter.exhausted(); ++place) {
    const int cell = own.cells[place];
    if (place != place_to_grow && marked_for_[cell] != rounds_) continue;
    if (routing_.visits(cell) < 2 && !routing_.is_pinned(cell)) marked_for_[cell] = -1;
    reroute_at(strand, place++, meter);  // The next place was most likely in the window too.
  }
}

// Narrow windows move faults about, and wide ones take a strand round the other side of a clue.
// Each size gets half the work of the one below, since what it costs depends greatly on the piece.
void NegotiatedRouter::reroute_at(int strand, int place, Meter& meter) {
  const auto size = std::ranges::min_element(work_by_size_) - work_by_size_.begin();
  const Routing::Strand& own = routing_.strands()[strand];
  const bool has_free_ends =
      own.cells.front() == routing_.anchor() && own.cells.back() == routing_.anchor();
  const int width = std::min(own.moves() - int{has_free_ends}, narrowest_window << size);
  const int from = std::clamp(place - random_.below(width + 1), 0, own.moves() - width);
  const int steps = windows_.reroute({strand, from, from + width}, reward(strand));
  work_by_size_[size] += std::int64_t{steps} << size;
  meter.spend(1 + steps / steps_per_unit_of_work);
}

bool NegotiatedRouter::is_grown() const {
  return growth_ == rounds_to_grow;
}

int NegotiatedRouter::reward(int strand) const {
  return taut_reward + (full_reward - taut_reward) * growth_ / rounds_to_grow + bonuses_[strand];
}

// Returns how many cells are not visited once. If none, no strand is short, as none is too long.
int NegotiatedRouter::reprice_cells() {
  const std::vector<int>& faults = routing_.faults();
  for (const int cell : faults) {
    Prices::OfCell& price = prices_.cells[cell];
    if (routing_.visits(cell) > 1) {
      price.history += history_rise;
      price.congestion += congestion_rise;
      mark(cell);
      continue;
    }
    if (growth_ == 0) continue;
    if (is_grown()) price.history -= history_fall;
    const std::span<const int> ahead = problem_.graph->successors(cell);
    const std::span<const int> near = ahead.empty() ? problem_.graph->predecessors(cell) : ahead;
    if (!near.empty()) mark(random_.pick(near));
  }
  return static_cast<int>(faults.size());
}

// Returns how many links are not taken.
int NegotiatedRouter::reprice_links() {
  int missed = 0;
  for (int link = 0; link < std::ssize(problem_.links); ++link) {
    if (routing_.takes_link(link)) continue;
    ++missed;
    prices_.links[link] += link_cost_rise;
    mark(problem_.links[link].first);
    mark(problem_.links[link].second);
  }
  return missed;
}

void NegotiatedRouter::reprice_strands() {
  if (!routing_.has_exact_lengths()) return;
  for (const int strand : mended_) {
    if (routing_.strands()[strand].shortfall() == 0) continue;
    enqueue(strand);
    if (is_grown()) bonuses_[strand] = std::min(bonuses_[strand] + bonus_rise, most_bonus);
  }
}

void NegotiatedRouter::fade_prices() {
  const auto fade = [](int& price, int usual) {
    price -= (price - usual) * rounds_between_sweeps / rounds_to_fade;
  };
  for (Prices::OfCell& price : prices_.cells) {
    fade(price.history, 0);
    fade(price.congestion, least_congestion);
  }
  for (int& cost : prices_.links) fade(cost, least_link_cost);
  for (int& bonus : bonuses_) fade(bonus, 0);
}

void NegotiatedRouter::renew_gradient() {
  if (!is_grown() || !routing_.has_exact_lengths()) return;
  BreadthFirst& search = from_short_strands_;
  search.restart();
  for (const Routing::Strand& strand : routing_.strands()) {
    if (strand.shortfall() == 0) continue;
    for (const int cell : strand.cells) {
      if (cell != routing_.anchor()) search.add(cell);
    }
  }
  std::ranges::fill(prices_.gradient, 0);
  while (!search.done()) {
    const int cell = search.next();
    prices_.gradient[cell] = -gradient_per_move * search.distance(cell);
    for (const int next : problem_.graph->successors(cell)) search.add(next);
  }
}

}  // namespace leaper::search
