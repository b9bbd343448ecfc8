// On a board with few clues, a learner lays one gap across the way of another, or walls off too
// much room, and then cannot prove its mistake. Here nothing is final. The strands negotiate for
// cells, as wires do in a chip router: one that stays shared grows dear, one that stays empty grows
// cheap, and a strand that stays short bids more. Prices fade, so that old quarrels are forgotten.
//
// At first a cell is worth less than nothing. The strands stay taut, and so can settle cheaply
// which side of each other to pass. Only then do they grow to fill the board.

#include "search/local/negotiated_router.hpp"

#include <algorithm>

namespace leaper::search {
namespace {

// Set by the benchmark. Money is in whole numbers, so that every machine makes the same moves.
constexpr int least_fine = 16'000;
constexpr int fine_rise = 4'000;
constexpr int rent_rise = 1'300;
constexpr int rent_fall = 750;
constexpr int taut_reward = -1'600;
constexpr int full_reward = 5'700;
constexpr int hunger_rise = 300;
constexpr int most_hunger = 16'000;
constexpr int rounds_to_grow = 100;
constexpr int rounds_to_fade = 100;
constexpr int narrowest_window = 3;
constexpr int random_mends = 3;
// Enough to drive a strand out of a cell, and so the search away from a solution.
constexpr int eviction_rent = 3 * least_fine;
// A small change is tried first, as mending after an eviction can be slow.
constexpr int solutions_per_eviction = 20;

constexpr int steps_per_unit_of_work = 4;
constexpr int prices_per_unit_of_work = 32;

}  // namespace

bool NegotiatedRouter::suits(const Model& model) {
  if (!model.given_links().empty() || !model.given_ends().empty()) return false;
  const std::vector<int>& clues = model.clues();
  return model.waypoints().empty() || std::count(clues.begin(), clues.end(), 0) == model.size() - 2;
}

NegotiatedRouter::NegotiatedRouter(const Model& model)
    : model_(model),
      weave_(model),
      prices_(model.size() + 1, {.fine = least_fine}),
      hunger_(weave_.strands().size()),
      to_mend_(model.size() + 1) {}

std::optional<Order> NegotiatedRouter::round(Meter& meter) {
  rounds_ = std::min(rounds_ + 1, rounds_to_grow);
  for (int i = 0; i < random_mends; ++i) to_mend_[random_.below(model_.size())] = 1;
  for (int strand = 0; strand < std::ssize(hunger_); ++strand) mend(strand, meter);
  meter.spend(1 + model_.size() / prices_per_unit_of_work);
  update_hunger();
  if (!reprice_cells()) return std::nullopt;
  to_mend_[model_.size()] = 1;  // A free end is the likeliest to have another way.
  if (random_.one_in(solutions_per_eviction))
    prices_[random_.below(model_.size())].rent = eviction_rent;
  return model_.order(weave_.numbers());
}

void NegotiatedRouter::mend(int strand, Meter& meter) {
  const Routing::Strand& own = weave_.strands()[strand];
  if (own.most_moves == 1) return;
  const int place_to_grow = own.shortfall() > 0 ? random_.below(own.moves() + 1) : -1;
  for (int place = 0; place <= own.moves() && !meter.exhausted(); ++place) {
    const int cell = own.cells[place];
    if (place != place_to_grow && to_mend_[cell] == 0) continue;
    if (weave_.visits(cell) < 2) to_mend_[cell] = 0;
    reroute_at(strand, place++, meter);  // The next place was most likely in the window too.
  }
}

// Narrow windows move faults about, and wide ones take a strand round the other side of a clue.
// Each size gets the same work, since what a wide one costs depends greatly on the piece.
void NegotiatedRouter::reroute_at(int strand, int place, Meter& meter) {
  auto* const least_work = std::min_element(work_by_size_.begin(), work_by_size_.end());
  const int moves = weave_.strands()[strand].moves();
  const int width = std::min(moves, narrowest_window << (least_work - work_by_size_.begin()));
  const int from = std::clamp(place - random_.below(width + 1), 0, moves - width);
  const int steps = weave_.reroute({strand, from, from + width}, prices_, reward(strand), random_);
  *least_work += steps;
  meter.spend(1 + steps / steps_per_unit_of_work);
}

int NegotiatedRouter::reward(int strand) const {
  return taut_reward + (full_reward - taut_reward) * rounds_ / rounds_to_grow + hunger_[strand];
}

// Returns whether every cell is visited once. As no strand is too long, none is then too short.
bool NegotiatedRouter::reprice_cells() {
  bool faultless = true;
  std::fill(to_mend_.begin(), to_mend_.end(), 0);
  for (int cell = 0; cell < model_.size(); ++cell) {
    Routing::Price& price = prices_[cell];
    price.rent -= price.rent / rounds_to_fade;
    price.fine -= (price.fine - least_fine) / rounds_to_fade;
    if (weave_.visits(cell) == 1) continue;
    faultless = false;
    if (weave_.visits(cell) > 1) {
      price.rent += rent_rise;
      price.fine += fine_rise;
      to_mend_[cell] = 1;
    } else {
      if (rounds_ == rounds_to_grow) price.rent -= rent_fall;
      const std::vector<int>& next = weave_.successors(cell);
      to_mend_[next[random_.below(std::ssize(next))]] = 1;
    }
  }
  return faultless;
}

void NegotiatedRouter::update_hunger() {
  if (rounds_ < rounds_to_grow || !model_.waypoints().empty()) return;
  for (int strand = 0; strand < std::ssize(hunger_); ++strand) {
    int& hunger = hunger_[strand];
    hunger -= hunger / rounds_to_fade;
    if (weave_.strands()[strand].shortfall() > 0)
      hunger = std::min(hunger + hunger_rise, most_hunger);
  }
}

}  // namespace leaper::search
