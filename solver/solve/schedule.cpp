// No engine is best on every board, and which is best seldom shows beforehand, so they take turns.
//
// The exact engine sets the pace. Its turns grow, and each earns the heuristics a share of work:
// a small one while its tree is shallow, as in a proof, and a large one while it is deep, where it
// is only guessing. The arguments from the board's shape are asked once, when their cost has
// ceased to matter. So an easy puzzle meets nothing but the exact engine.

#include "solve/schedule.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "graph/refutation.hpp"
#include "search/distinct_solutions.hpp"
#include "search/exact_search.hpp"
#include "search/sat/sat.hpp"
#include "solve/heuristics.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

constexpr std::uint64_t first_turn_per_cell = 100;
// Short enough that an answer from another thread is soon noticed.
constexpr std::uint64_t longest_turn = 50'000;
// On a larger board the exact engine may take long to come to its first pause.
constexpr int most_cells_to_search_first = 1000;

class Schedule : public Engine {
 public:
  Schedule(const Problem& problem, Query query, Meter& meter, OnOrder on_order)
      : problem_(problem),
        query_(std::move(query)),
        meter_(meter),
        start_(meter.spent()),
        on_order_(std::move(on_order)),
        solutions_(on_order_, query_.known) {}

  State run(std::uint64_t work) override {
    State state = State::paused;
    for (const Turn turn(meter_, work); goes_on(state) && !turn.is_over();) {
      state = turn_ == 0 ? open() : go_round();
    }
    return solutions_.is_satisfied() ? State::satisfied : state;
  }

  const std::string& reason() const { return reason_; }

 private:
  bool goes_on(State state) const {
    return state == State::paused && !meter_.exhausted() && !solutions_.is_satisfied();
  }
  bool is_automatic() const {
    return query_.method == SolveMethod::automatic && query_.shard.count == 1;
  }

  /// What goes before the exact engine, where that would be slow to start or would never pause.
  State open() {
    turn_ = std::min(first_turn_per_cell * problem_.size(), longest_turn);
    if (Refutation why = problem_.misplaced_end()) return refuted(*why);
    uses_sat_ = query_.method == SolveMethod::sat || !search::Model::can_hold(problem_);
    if (!is_automatic()) {
      return uses_sat_ || query_.shard.count > 1 || problem_.closed ? argue(true) : State::paused;
    }
    if (query_.known != nullptr && !give_renumbered(problem_, *query_.known, solutions_)) {
      return State::satisfied;
    }
    const bool is_blank = query_.seed || is_blank_board(problem_);
    if (!is_blank && !uses_sat_ && problem_.size() <= most_cells_to_search_first) {
      return State::paused;
    }
    const State state = argue(uses_sat_ && !is_blank);
    return goes_on(state) ? run_heuristics(0, 0) : state;
  }

  State go_round() {
    const std::uint64_t work = std::exchange(turn_, std::min(2 * turn_, longest_turn));
    // No exact engine can hold a larger board, and none would heed a seed for the first solution.
    const bool awaits_seeded = query_.seed && solutions_.first() == nullptr;
    if (problem_.size() > max_numbered_cells || awaits_seeded) {
      return heuristics_->have_all_retired() ? State::retired : run_heuristics(work, 0);
    }
    const Turn turn(meter_, work);
    State state = exact().run(work);
    const std::uint64_t spent = turn.spent();
    if (goes_on(state)) state = argue(false);
    if (!goes_on(state) || !is_automatic()) return state;
    return run_heuristics(spent, own_ ? own_->take_deep_work() : spent);
  }

  Engine& exact() {
    if (uses_sat_) {
      if (sat_) return *sat_;
      return sat_.emplace(problem_, meter_, [this](const Order& order) {
        std::uint64_t key = 0;
        for (const int node : order) key = Random::mix(key + 1) + node;
        return !belongs(key, query_.shard) || solutions_.give_exact(order);
      });
    }
    if (own_) return *own_;
    // A limit on work promises the same end on every run, which threads would break.
    const Limits& limits = meter_.limits();
    const bool alone = query_.on_one_thread || limits.work != Limits::unlimited;
    return own_.emplace(
        problem_, meter_, [this](const Order& order) { return solutions_.give_exact(order); },
        ExactOptions{query_.method, query_.shard, alone ? 1 : limits.threads, query_.known,
                     query_.suspects});
  }

  /// CaDiCaL, if it was asked for, is to be an independent opinion.
  State argue(bool asks_all) {
    if (query_.method == SolveMethod::sat || solutions_.first() != nullptr) return State::paused;
    Refutation why;
    if (!std::exchange(asked_shape_, true)) why = refute_by_shape(problem_);
    const bool is_time = asks_all || is_time_for_matching(problem_, meter_.spent() - start_);
    if (!why && is_time && !std::exchange(asked_matching_, true)) {
      why = refute_by_matching(problem_, meter_);
    }
    return why ? refuted(*why) : State::paused;
  }

  State run_heuristics(std::uint64_t work, std::uint64_t deep_work) {
    if (!heuristics_) heuristics_.emplace(problem_, meter_, solutions_, query_.seed);
    heuristics_->earn(work, deep_work);
    const State state = heuristics_->run();
    return state == State::exhausted ? refuted(heuristics_->reason()) : state;
  }

  State refuted(std::string reason) {
    reason_ = std::move(reason);
    return State::exhausted;
  }

  const Problem& problem_;
  const Query query_;
  Meter& meter_;
  const std::uint64_t start_;
  const OnOrder on_order_;
  DistinctSolutions solutions_;
  /// The length of the exact engine's next turn; 0 before the opening.
  std::uint64_t turn_ = 0;
  bool uses_sat_ = false;
  bool asked_shape_ = false;
  bool asked_matching_ = false;
  std::string reason_;
  std::optional<Heuristics> heuristics_;
  // Last, so that their threads stop before the rest goes.
  std::optional<ExactSearch> own_;
  std::optional<SatSearch> sat_;
};

}  // namespace

Conclusion run_schedule(const Problem& problem, const Query& query, Meter& meter,
                        const OnOrder& on_order) {
  Schedule schedule(problem, query, meter, std::cref(on_order));
  const Ending ending = ending_after(schedule.run(Limits::unlimited));
  return {ending, schedule.reason()};
}

std::unique_ptr<Engine> make_schedule(const Problem& problem, Query query, Meter& meter,
                                      OnOrder on_order) {
  return std::make_unique<Schedule>(problem, std::move(query), meter, std::move(on_order));
}

// A search starts with a bit for each cell and number.
std::uint64_t setup_work(const Problem& problem) {
  const std::uint64_t size = problem.size();
  return 4 * size + size * size / 256;
}

Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                      SolveMethod method) {
  return run_schedule(problem, {.method = method}, meter, on_order).ending;
}

SecondSolution find_second_solution(const Problem& problem, const SecondSolutionQuery& question,
                                    Meter& meter) {
  SecondSolution answer;
  const Query query{.on_one_thread = true, .known = &question.known, .suspects = question.suspects};
  const OnOrder keep = [&](const Order& order) {
    answer = {Verdict::multiple, order};
    return false;
  };
  if (run_schedule(problem, query, meter, keep).ending == Ending::exhausted) {
    answer.verdict = Verdict::unique;
  }
  return answer;
}

}  // namespace leaper
