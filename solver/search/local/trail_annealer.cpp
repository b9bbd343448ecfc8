// The state is an order of all the cells, with each clue in its place. A step that is no move, or
// that the trail blocks, is a fault. A change swaps two blank cells, or reverses or rotates a run
// of them, and is drawn so that it makes one step a move, most often a faulty one. It is kept by
// the Metropolis rule, and a step costs more the longer it stays faulty.

#include "search/local/trail_annealer.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace leaper::search {
namespace {

constexpr int no_move = -1;
// Its table has an entry for each pair of cells.
constexpr int most_cells = 1'024;
// Tuned on sparse queen's and rook's trails.
constexpr int trail_temperature = 11;
constexpr int least_weight = 100;
constexpr int weight_rise = 5;
constexpr int rounds_to_fade_weights = 48;
constexpr int draws_per_round = 250;
constexpr int odds_of_a_sound_step = 4;
constexpr int steps_checked_per_unit = 16;

}  // namespace

bool TrailAnnealer::suits(const Problem& problem) {
  return problem.graph->has_conditions() && !problem.restricts_numbers() && problem.links.empty() &&
         problem.waypoints.empty() && problem.size() > 2 && problem.size() <= most_cells;
}

TrailAnnealer::TrailAnnealer(const Problem& problem, Meter& meter, OnOrder on_order)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      moves_(problem.size() * problem.size(), no_move),
      places_(problem.size()),
      weights_(problem.size(), least_weight) {
  for (int from = 0; from < problem.size(); ++from) {
    for (const int to : problem.graph->successors(from)) {
      moves_[from * problem.size() + to] = static_cast<int>(conditions_.size());
      conditions_.push_back(problem.graph->conditions(from, to));
    }
  }
  start();
}

// Each blank place takes a cell that is one move on, while there is one.
void TrailAnnealer::start() {
  Order order(problem_.size(), Graph::none);
  std::set<int> blanks;
  for (int node = 0; node < problem_.size(); ++node) {
    if (problem_.clues[node] == Problem::blank) {
      blanks.insert(node);
    } else {
      order[problem_.clues[node]] = node;
    }
  }
  for (int place = 0, clues = 0; place < problem_.size(); ++place) {
    clues_up_to_.push_back(clues += int{order[place] != Graph::none});
    if (order[place] != Graph::none) continue;
    const auto is_next = [&](int node) {
      return place > 0 && problem_.graph->has_move(order[place - 1], node);
    };
    const auto found = std::ranges::find_if(blanks, is_next);
    order[place] = blanks.extract(found != blanks.end() ? found : blanks.begin()).value();
  }
  adopt(order);
}

void TrailAnnealer::adopt(const Order& solution) {
  order_ = solution;
  for (int place = 0; place < problem_.size(); ++place) places_[order_[place]] = place;
  faults_.clear();
  for (int step = 0; step < steps(); ++step) {
    if (is_faulty(step)) faults_.push_back(step);
  }
  reweigh();
}

Engine::State TrailAnnealer::run(std::uint64_t work) {
  for (const Turn turn(meter_, work); !turn.is_over(); meter_.spend()) {
    if (--draws_left_ < 0) reweigh();
    if (const std::optional<Change> change = draw_change()) try_change(*change);
    if (!faults_.empty()) continue;
    meter_.spend(problem_.size() / steps_checked_per_unit);
    if (!on_order_(order_)) return State::satisfied;
  }
  return State::paused;
}

void TrailAnnealer::reweigh() {
  for (int& weight : weights_)
    weight -= (weight - least_weight + rounds_to_fade_weights - 1) / rounds_to_fade_weights;
  cost_ = 0;
  for (const int step : faults_) cost_ += weights_[step] += weight_rise;
  draws_left_ = draws_per_round;
}

// It brings a neighbour of one end of a step to the step's other end.
std::optional<TrailAnnealer::Change> TrailAnnealer::draw_change() {
  const bool is_sound = faults_.empty() || random_.one_in(odds_of_a_sound_step);
  const int step = is_sound ? random_.below(steps()) : random_.pick(faults_);
  const bool forwards = random_.one_in(2);
  const int place = forwards ? next(step) : step;
  const MoveGraph& graph = *problem_.graph;
  const std::span<const int> near =
      forwards ? graph.successors(order_[step]) : graph.predecessors(order_[next(step)]);
  if (near.empty()) return std::nullopt;
  const int source = places_[random_.pick(near)];
  const auto is_clue = [&](int at) { return problem_.clues[order_[at]] != Problem::blank; };
  if (source == place || is_clue(source) || is_clue(place)) return std::nullopt;
  const auto [first, last] = std::minmax(place, source);
  const int kind = clues_up_to_[first] == clues_up_to_[last] ? random_.below(4) : 0;
  if (kind < 2) return Change{kind == 0 ? Change::Kind::swap : Change::Kind::reverse, first, last};
  // The nodes beyond the source may come with it.
  const int way = source > place ? 1 : -1;
  int end = source;
  while (!random_.one_in(3) && end + way >= 0 && end + way < problem_.size() &&
         !is_clue(end + way)) {
    end += way;
  }
  return way > 0 ? Change{Change::Kind::rotate, place, end, source}
                 : Change{Change::Kind::rotate, end, place, source + 1};
}

int TrailAnnealer::Change::source(int place) const {
  if (place < first || place > last) return place;
  if (kind == Kind::rotate) return first + (place - first + middle - first) % (last - first + 1);
  return kind == Kind::reverse || place == first || place == last ? first + last - place : place;
}

// A cheap guess at the cost after a change, by which most are refused: the faults that it touches
// are gone, and of the new steps only those at its ends are looked at.
int TrailAnnealer::cost_by_ends(const Change& change) const {
  const auto [kind, first, last, middle] = change;
  int cost = cost_;
  for (const int step : faults_) {
    const bool is_passed_over = kind == Change::Kind::swap && step > first && step + 1 < last;
    if (step + 1 >= first && step <= last && !is_passed_over) cost -= weights_[step];
  }
  const int inner = kind == Change::Kind::rotate ? first + last - middle : first;
  int previous = -1;
  for (const int step : {first - 1, inner, last - 1, last}) {
    if (step <= previous || step >= steps()) continue;
    previous = step;
    const int move = move_between(order_[change.source(step)], order_[change.source(next(step))]);
    if (move == no_move) cost += weights_[step];
  }
  return cost;
}

void TrailAnnealer::try_change(const Change& change) {
  const int most = cost_ + trail_temperature * std::countl_zero(random_.next()) +
                   random_.below(trail_temperature);
  if (cost_by_ends(change) > most) return;

  undo_.assign(order_.begin() + change.first, order_.begin() + change.last + 1);
  apply(change);
  new_faults_.clear();
  int cost = 0;
  int looked = 0;
  for (int step = std::max(change.first - 1, 0); looked < steps() && cost <= most; ++looked) {
    if (is_faulty(step)) {
      new_faults_.push_back(step);
      cost += weights_[step];
    }
    if (++step >= steps()) step = 0;
  }
  meter_.spend(looked / steps_checked_per_unit);
  if (cost <= most) {
    cost_ = cost;
    faults_.swap(new_faults_);
    return;
  }
  for (int place = change.first; place <= change.last; ++place) {
    places_[order_[place] = undo_[place - change.first]] = place;
  }
}

void TrailAnnealer::apply(const Change& change) {
  for (int place = change.first; place <= change.last; ++place) {
    places_[order_[place] = undo_[change.source(place) - change.first]] = place;
  }
}

bool TrailAnnealer::is_faulty(int step) const {
  const int move = move_between(order_[step], order_[next(step)]);
  if (move == no_move) return true;
  const auto holds = [&](const TrailCondition& way) {
    return way.holds([&](int node) { return places_[node] < step; });
  };
  return !conditions_[move].empty() && std::ranges::none_of(conditions_[move], holds);
}

}  // namespace leaper::search
