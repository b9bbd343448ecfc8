// Clause learning pays when a conflict rests on few of the decisions that stand, as on a king's
// board, where it is local. When it rests on most of them, as on a knight's, the clause prunes
// little, and bit-sliced backtracking walks the same tree several times as fast. But that cannot
// jump back or restart, so it is lost in a deep tree.
//
// So learning starts, and its conflicts say which engine leads. An easy puzzle is over before that.
// Once both run, the other keeps a small share of the work, and whichever ends first has the proof.
// Their solutions must then be remembered, so when there are many the leader goes on alone.

#include "search/portfolio.hpp"

#include <algorithm>

#include "leaper/error.hpp"

#include "search/bitsliced/sliced_search.hpp"

namespace leaper::search {
namespace {

// Set by the benchmark.
constexpr std::uint64_t fewest_conflicts_judged = 32;
constexpr std::uint64_t conflicts_before_threads = 64;
// At so many, the sums are halved, so that recent conflicts count for more.
constexpr std::uint64_t most_conflicts_judged = 1024;
// Of a conflict's levels, the share in its clause at which slicing takes the lead. A small sample
// must pass it by the margin divided by its size.
constexpr std::uint64_t percent_to_lead = 48;
constexpr std::uint64_t margin = 96;
constexpr std::uint64_t percent_to_rule_out = 36;
constexpr std::uint64_t conflicts_to_rule_out = 64;
// A deeper tree is more likely a guess at a solution than a proof, unless it has lasted.
constexpr std::uint64_t deepest_at_first = 36;
constexpr std::uint64_t deepest_later = 48;
// A clause that rests on fewer decisions is useful, whatever their share, so slicing then waits for
// a larger sample. Its lead is in doubt while that is so, or while the share is low.
constexpr std::uint64_t low_glue = 5;
constexpr std::uint64_t conflicts_of_a_large_sample = 256;
constexpr std::uint64_t percent_beyond_doubt = 53;
// The leader's work for each unit of the other's.
constexpr int shares_of_a_sure_leader = 24;
constexpr int shares_of_a_doubtful_leader = 2;
// About what learning spends from one pause to the next.
constexpr std::uint64_t work_between_pauses = 3000;

// A sweep knows nothing of a trail, and far less about waypoints than the propagator does.
bool is_worth_slicing(const Model& model) {
  return !model.graph().has_conditions() && model.waypoints().empty();
}

// About what the layout and the first batch cost.
std::uint64_t work_to_start_slicing(const Domains& domains) {
  const Model& model = domains.model();
  std::uint64_t placements = 0;
  for (int word = model.row(0); word < model.row(model.size()); ++word) {
    placements += std::popcount(*domains.at_root(word));
  }
  return 3 * placements / 2;
}

}  // namespace

Portfolio::Portfolio(CdclSolver solver, Meter& meter, OnOrder on_order, PortfolioOptions options)
    : model_(solver.domains().model()),
      meter_(meter),
      start_(meter.spent()),
      on_order_(std::move(on_order)),
      options_(std::move(options)),
      solutions_(on_order_, nullptr),
      can_slice_(is_worth_slicing(model_)) {
  if (options_.only_bitsliced) {
    if (model_.graph().has_conditions()) {
      throw Error("the bitsliced method takes no move that depends on the trail");
    }
    whole_ = std::make_unique<CdclSolver>(std::move(solver));
  } else {
    start_learning(std::move(solver));
  }
}

Engine::State Portfolio::run(std::uint64_t work) {
  State state = learning_ || slicing_ ? State::paused : start_bitsliced_alone();
  for (const Turn turn(meter_, work); state == State::paused && !turn.is_over();) {
    state = allowance_ > 0 && learning_ && slicing_ ? run_trailer() : run_leader(turn.left());
    if (state == State::paused && learning_ && !meter_.exhausted()) choose_leader();
  }
  return state;
}

Engine::State Portfolio::start_bitsliced_alone() {
  if (!whole_->return_to_root(meter_)) return meter_.exhausted() ? State::paused : State::exhausted;
  if (!start_slicing(whole_->domains())) {
    throw Error("the bitsliced method cannot take so large a board with so few clues");
  }
  slicing_leads_ = true;
  return State::paused;
}

Engine::State Portfolio::run_leader(std::uint64_t work) {
  const Turn turn(meter_, work);
  const bool is_doubtful =
      slicing_leads_ && learning_ && (has_low_glue() || is_share_below(percent_beyond_doubt));
  const int shares = is_doubtful ? shares_of_a_doubtful_leader : shares_of_a_sure_leader;
  // Learning stops at each pause, to be judged.
  const State state = slicing_leads_ ? slicing_->run(std::min(work, shares * work_between_pauses))
                                     : learning_->run(1);
  if (slicing_) allowance_ += static_cast<std::int64_t>(turn.spent() / shares);
  return state;
}

Engine::State Portfolio::run_trailer() {
  const Turn turn(meter_, allowance_);
  const State state = slicing_leads_ ? learning_->run(turn.left()) : slicing_->run(turn.left());
  allowance_ -= static_cast<std::int64_t>(turn.spent());
  // If any of its solutions were refused, its end proves nothing.
  return state == State::exhausted && !solutions_.takes_heuristic() ? State::paused : state;
}

void Portfolio::choose_leader() {
  if (!solutions_.takes_heuristic()) {
    if (slicing_leads_) return learning_.reset();
    slicing_.reset();
    can_slice_ = false;
  }
  recent_ += learning_->take_conflicts();
  if (recent_.count >= most_conflicts_judged) {
    recent_ = {recent_.count / 2, recent_.levels / 2, recent_.glue / 2};
  }
  // Local conflicts settle it for good: the share rises at the end of any proof, and means nothing.
  if (recent_.count >= conflicts_to_rule_out && is_shallow() &&
      is_share_below(percent_to_rule_out)) {
    can_slice_ = false;
  }
  if (can_slice_ && conflicts_suit_slicing()) {
    let_slicing_lead();
  } else if (slicing_leads_) {
    slicing_leads_ = false;
    allowance_ = 0;
  }
  // Slicing can start only from the whole problem, so learning's threads wait a little.
  if (options_.threads > 1 && !slicing_ && !learning_has_threads_ &&
      recent_.count >= conflicts_before_threads) {
    if (can_slice_) whole_ = std::make_unique<CdclSolver>(learning_->own_part());
    learning_->add_threads(options_.threads - 1);
    learning_has_threads_ = true;
  }
}

void Portfolio::let_slicing_lead() {
  if (slicing_leads_) return;
  if (!slicing_) {
    const Domains& domains = (whole_ ? *whole_ : learning_->own_part()).domains();
    if (meter_.spent() - start_ < 2 * work_to_start_slicing(domains)) return;
    can_slice_ = start_slicing(domains);
    if (!can_slice_) return;
  }
  {
    const std::lock_guard lock(mutex_);
    if (!solutions_.takes_heuristic()) return;  // Another thread has just given too many.
    slicing_leads_ = true;
  }
  allowance_ = -static_cast<std::int64_t>(work_between_pauses);
  // The threads go to slicing, so learning starts again from before they split it.
  if (whole_) start_learning(std::move(*std::exchange(whole_, nullptr)));
}

bool Portfolio::is_shallow() const {
  const bool has_lasted = recent_.count >= most_conflicts_judged / 2;
  return recent_.levels <= recent_.count * (has_lasted ? deepest_later : deepest_at_first);
}

bool Portfolio::is_share_below(std::uint64_t percent) const {
  return 100 * recent_.glue < percent * recent_.levels;
}

bool Portfolio::has_low_glue() const {
  return recent_.glue < low_glue * recent_.count;
}

bool Portfolio::conflicts_suit_slicing() const {
  if (recent_.count < fewest_conflicts_judged || !is_shallow()) return false;
  if (slicing_leads_) return true;
  if (has_low_glue() && recent_.count < conflicts_of_a_large_sample) return false;
  return !is_share_below(percent_to_lead + margin / recent_.count);
}

bool Portfolio::start_slicing(const Domains& domains) {
  meter_.spend(work_to_start_slicing(domains));
  std::optional<bitsliced::Layout> layout = bitsliced::Layout::of(model_, domains.at_root(0));
  if (!layout) return false;
  layout->require_change(options_.unchanged);
  slicing_ = std::make_unique<bitsliced::SlicedSearch>(
      std::move(*layout), options_.threads, meter_,
      [this](const Order& order) { return give(order, true); });
  return true;
}

void Portfolio::start_learning(CdclSolver solver) {
  learning_.emplace(std::move(solver), meter_,
                    [this](const Order& order) { return give(order, false); });
}

bool Portfolio::give(const Order& order, bool from_slicing) {
  const std::lock_guard lock(mutex_);
  return from_slicing == slicing_leads_ ? solutions_.give_exact(order)
                                        : solutions_.give_heuristic(order);
}

}  // namespace leaper::search
