// No rule calls another. Each removes bits, which leaves events on the trail, and this file tells
// the rules of the events that concern them. The cheapest rule that has work always goes first.

#include "search/propagator.hpp"

#include <algorithm>

#include "search/propagators/degrees.hpp"

namespace leaper::search {
namespace {

// Many times what any puzzle that the search can finish was seen to need.
constexpr std::uint64_t usual_memory = std::uint64_t{1} << 30;
// When the trail grows, it stands for a moment beside a copy of twice the size.
constexpr std::uint64_t bytes_per_event = 3 * sizeof(Event);

}  // namespace

Propagator::Propagator(const Model& model, const Settings& settings)
    : settings_(settings),
      domains_(model),
      support_(model),
      edge_pairs_(model),
      all_different_(domains_),
      no_subtour_(model),
      waypoints_(domains_) {
  if (model.graph().has_conditions()) conditions_.emplace(model);
  for (const int word : model.given_links()) domains_.use(word, {});
  for (const int cell : model.given_ends()) {
    for (int number = 2; number < model.size(); ++number) {
      domains_.remove(model.row(cell) + number / word_bits, bit(number % word_bits), {});
    }
  }
  vectorised([&] {
    for (int cell = 0; cell < model.size(); ++cell) after_cut(domains_, cell);
  });
}

Propagator::Outcome Propagator::propagate(Meter& meter) {
  const Outcome outcome = vectorised([&] { return run_rules(meter); });
  if (outcome == Outcome::conflict) {
    ++statistics_.conflicts;
    support_.clear();
    edge_pairs_.clear();
    all_different_.clear();
    if (conditions_) conditions_->clear();
  }
  if (outcome == Outcome::stable && domains_.level() == 0) settle();
  return outcome;
}

Propagator::Outcome Propagator::run_rules(Meter& meter) {
  const std::int64_t most_events = room_for_events(meter.limits());
  while (!domains_.failed()) {
    if (reacted_ < domains_.trail_size()) {
      react(reacted_++);
    } else if (!support_.idle()) {
      if (domains_.trail_size() > most_events) meter.exhaust();
      if (!meter.spend()) return Outcome::cut_short;
      edge_pairs_.wake(support_.revise_next(domains_));
    } else if (watched_ < domains_.trail_size() && !clauses_.empty()) {
      clauses_.notify(domains_, domains_.event(watched_++));
    } else if (!all_different_.idle()) {
      all_different_.propagate_next(domains_);
    } else if (!edge_pairs_.idle() && settings_.edge_pairs) {
      edge_pairs_.propagate(domains_, support_);
    } else if (conditions_ && !conditions_->idle()) {
      if (!meter.spend(model().row_words())) return Outcome::cut_short;
      conditions_->revise_next(domains_);
    } else if (!waypoints_.idle()) {
      waypoints_.propagate(domains_);
    } else {
      return Outcome::stable;
    }
  }
  return Outcome::conflict;
}

// The trail and the clauses are all that can grow far beyond the size of the model.
std::int64_t Propagator::room_for_events(const Limits& limits) const {
  const std::uint64_t all = limits.memory == Limits::unlimited ? usual_memory : limits.memory;
  const std::uint64_t own = all / std::max(limits.threads, 1);
  return static_cast<std::int64_t>((own - std::min(own, clauses_.bytes())) / bytes_per_event);
}

void Propagator::react(int event_index) {
  const Model& model = domains_.model();
  const Event event = domains_.event(event_index);
  statistics_.removals[static_cast<int>(event.rule)] += std::popcount(event.gone);
  if (model.holds_numbers(event.word)) {
    const int cell = model.cell_at(event.word);
    support_.numbers_lost(domains_, cell, event);
    edge_pairs_.wake(cell);
    all_different_.numbers_lost(domains_, cell, event);
  } else if (model.holds_edge(event.word)) {
    const Edge& edge = model.edge_at(event.word);
    const bool used = event.gone == Edge::may_be_cut;
    if (used && settings_.no_subtour) no_subtour_.join(domains_, event_index);
    for (const int cell : {edge.a, edge.b}) {
      if (cell == model.size()) continue;
      edge_pairs_.wake(cell);
      if (used) after_use(domains_, cell);
      if (!used) after_cut(domains_, cell);
      if (event.rule != Rule::apart) support_.edges_changed(domains_, cell);
    }
  }
  if (conditions_) conditions_->notify(model, event);
  if (!model.waypoints().empty()) waypoints_.notify(domains_, event);
}

void Propagator::settle() {
  if (settled_ && domains_.trail_size() == 0) return;
  settled_ = true;
  domains_.settle();
  support_.settle(domains_);
  all_different_.settle(domains_);
  no_subtour_.settle();
  reacted_ = watched_ = 0;
}

Order Propagator::solution() const {
  std::vector<int> numbers(model().size());
  for (int cell = 0; cell < model().size(); ++cell) {
    assert(domains_.count(cell) == 1);
    numbers[cell] = domains_.lowest_number(cell);
  }
  return model().order(numbers);
}

void Propagator::decide(int edge_word) {
  assert(domains_[edge_word] == Edge::open && reacted_ == domains_.trail_size());
  ++statistics_.decisions;
  domains_.open_level();
  domains_.use(edge_word, {Rule::decision});
}

void Propagator::undo_to(int level) {
  if (level >= domains_.level()) return;
  domains_.undo_to(level);
  reacted_ = watched_ = domains_.trail_size();
  no_subtour_.undo_from(reacted_);
}

void Propagator::explain(const Event& event, Word bits, Nogood& nogood) {
  assert(event.rule != Rule::decision && (bits & ~event.gone) == 0);
  switch (event.rule) {
    case Rule::clause:
      return clauses_.explain(domains_, event, nogood);
    case Rule::unsupported:
      return Support::explain_numbers(domains_, event.word, bits, nogood);
    case Rule::apart:
      return Support::explain_cut(domains_, event.word, nogood);
    case Rule::edge_pairs:
      return EdgePairs::explain(domains_, event, nogood);
    case Rule::taken:
      return all_different_.explain_taken(domains_, event.word, bits, nogood);
    case Rule::only_cell:
      return all_different_.explain_only_cell(domains_, event, nogood);
    case Rule::loop:
      return no_subtour_.explain(domains_, event, nogood);
    case Rule::move_conditions:
      return conditions_->explain(domains_, event, bits, nogood);
    case Rule::waypoints:
      return waypoints_.explain(domains_, event, bits, nogood);
    default:
      return explain_degree(domains_, event, nogood);
  }
}

}  // namespace leaper::search
