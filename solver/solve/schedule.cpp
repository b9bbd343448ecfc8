// No engine is best on every board, and which is best seldom shows beforehand, so they take turns.
//
// The exact engine sets the pace. Its turns grow, and each earns the heuristics a share of work:
// a small one while its tree is shallow, as in a proof, and a large one while it is deep, where it
// is only guessing. The arguments from the board's shape are asked once, when their cost has
// ceased to matter. So an easy puzzle meets nothing but the exact engine.

#include "solve/schedule.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "graph/refutation.hpp"
#include "search/distinct_solutions.hpp"
#include "search/exact_search.hpp"
#include "search/local/negotiated_router.hpp"
#include "search/sat/sat.hpp"
#include "tour/cycle_search.hpp"

namespace leaper {
namespace {

using State = Engine::State;

constexpr std::uint64_t first_turn_per_cell = 100;
// Short enough that an answer from another thread is soon noticed.
constexpr std::uint64_t longest_turn = 50'000;
// On a larger board the exact engine may take long to come to its first pause.
constexpr int most_cells_to_search_first = 1000;

// The deep work that goes before a local search's first turn: more than most proofs ever do.
constexpr std::int64_t deep_work_to_wait = 200'000;
// A heuristic's work for each unit of deep work, which seldom ends in a solution.
constexpr int shares_of_work = 6;
// The cells within two moves of a king. A piece that reaches more leaps over its own path, so the
// exact engine seldom walls itself in. Its deep work is then more likely a proof.
constexpr int reach_of_a_king = 25;
// With so many numbers and no clue among them, the exact engine is slow even to make a decision.
constexpr int vast_gap = 1'000;
constexpr std::int64_t head_start_per_cell = 5'000;
// CaDiCaL's formula grows as the square of the blank cells, and writing it cannot be paused.
constexpr std::int64_t head_start_per_placement = 50;
constexpr std::int64_t longest_head_start_on_sat = 10'000'000;

bool reaches_far(const MoveGraph& graph) {
  std::vector<int> seen_from(graph.size(), -1);
  for (int node = 0; node < graph.size(); ++node) {
    int reach = 0;
    for (const int next : graph.successors(node)) {
      for (const int other : graph.successors(next)) {
        reach += int{std::exchange(seen_from[other], node) != node};
      }
    }
    if (reach > reach_of_a_king) return true;
  }
  return false;
}

bool has_vast_gap(const Problem& problem) {
  if (problem.size() < vast_gap) return false;
  std::vector<int> clues = problem.clues;
  std::sort(clues.begin(), clues.end());
  int last = 0;
  for (const int number : clues) {
    if (number - last >= vast_gap) return true;
    last = number;
  }
  return problem.size() - last >= vast_gap;
}

// A small board with both ends given, and one-way moves or links, is most often a finished
// Signpost or Rikudo.
bool is_blank_board(const Problem& problem) {
  constexpr int most_cells_published = 400;
  return CycleGraph::suits(problem) &&
         (problem.size() > most_cells_published || problem.first() == Graph::none ||
          problem.last() == Graph::none || (problem.graph->two_way() && problem.links.empty()));
}

class Schedule {
 public:
  Schedule(const Problem& problem, const Query& query, Meter& meter, const OnOrder& on_order)
      : problem_(problem),
        query_(query),
        meter_(meter),
        start_(meter.spent()),
        solutions_(on_order, query.known) {}

  Conclusion run() {
    if (auto why = problem_.misplaced_end()) return {Ending::exhausted, std::move(*why)};
    State state = open();
    for (std::uint64_t work = std::min(first_turn_per_cell * problem_.size(), longest_turn);
         goes_on(state); work = std::min(2 * work, longest_turn)) {
      state = run_exact(work);
      if (goes_on(state)) state = argue(false);
      if (goes_on(state)) state = run_heuristics();
    }
    if (solutions_.is_satisfied()) return {Ending::satisfied};
    return {ending_after(state), std::move(reason_)};
  }

 private:
  struct Heuristic {
    /// Few searches ever need the engine.
    std::function<std::unique_ptr<Engine>()> make;
    /// The work that it has earned and not spent.
    std::int64_t allowance = 0;
    /// Whether it earns by all the exact engine's work until there is a solution.
    bool leads = false;
    std::unique_ptr<Engine> engine;
    bool has_solution = false;
    bool retired = false;
  };

  bool goes_on(State state) const {
    return state == State::paused && !meter_.exhausted() && !solutions_.is_satisfied();
  }
  bool is_automatic() const {
    return query_.method == SolveMethod::automatic && query_.shard.count == 1;
  }
  bool needs_sat() const {
    return query_.method == SolveMethod::sat || !search::Model::can_hold(problem_);
  }

  /// What goes before the exact engine, where that would be slow to start or would never pause.
  State open() {
    if (query_.method == SolveMethod::sat) return State::paused;
    uses_sat_ = needs_sat();
    if (!is_automatic()) {
      const bool asks = uses_sat_ || query_.shard.count > 1 || problem_.closed;
      return asks ? argue(true) : State::paused;
    }
    if (query_.known != nullptr && !give_renumbered(*query_.known)) return State::satisfied;
    is_blank_ = is_blank_board(problem_);
    if (!is_blank_ && !uses_sat_ && problem_.size() <= most_cells_to_search_first) {
      return State::paused;
    }
    if (argue(uses_sat_ && !is_blank_) == State::exhausted) return State::exhausted;
    return run_heuristics();
  }

  State run_exact(std::uint64_t work) {
    if (problem_.size() > max_numbered_cells) {  // Only the search for a cycle can hold it.
      earn(work, work);
      return std::ranges::all_of(heuristics_, &Heuristic::retired) ? State::retired : State::paused;
    }
    if (!exact_) make_exact();
    const Turn turn(meter_, work);
    const State state = exact_->run(work);
    if (state == State::paused) earn(turn.spent(), own_ ? own_->take_deep_work() : turn.spent());
    return state;
  }

  void make_exact() {
    if (uses_sat_ || query_.method == SolveMethod::sat) {
      const OnOrder give_own = [this](const Order& order) {
        std::uint64_t key = 0;
        for (const int node : order) key = Random::mix(key + 1) + node;
        return !belongs(key, query_.shard) || solutions_.give_exact(order);
      };
      exact_ = &sat_.emplace(problem_, meter_, give_own);
      return;
    }
    // A limit on work promises the same end on every run, which threads would break.
    const Limits& limits = meter_.limits();
    const bool alone = query_.on_one_thread || limits.work != Limits::unlimited;
    exact_ = &own_.emplace(
        problem_, meter_, [this](const Order& order) { return solutions_.give_exact(order); },
        ExactOptions{query_.method, query_.shard, alone ? 1 : limits.threads, query_.known,
                     query_.suspects});
  }

  State argue(bool asks_all) {
    if (query_.method == SolveMethod::sat || solutions_.first() != nullptr) return State::paused;
    Refutation why;
    if (!std::exchange(asked_shape_, true)) why = refute_by_shape(problem_);
    const bool is_time = asks_all || is_time_for_matching(problem_, meter_.spent() - start_);
    if (!why && is_time && !std::exchange(asked_matching_, true)) {
      why = refute_by_matching(problem_, meter_);
    }
    reason_ = why.value_or("");
    return why ? State::exhausted : State::paused;
  }

  void list_heuristics() {
    const OnOrder give = [this](const Order& order) {
      return solutions_.give_heuristic(order) && give_renumbered(order);
    };
    const std::int64_t size = problem_.size();
    const std::int64_t blanks = std::ranges::count(problem_.clues, Problem::blank);
    std::int64_t head_start = -shares_of_work * deep_work_to_wait;
    if (uses_sat_) {
      head_start = std::min(head_start_per_placement * blanks * blanks, longest_head_start_on_sat);
    } else if (!is_blank_ && has_vast_gap(problem_)) {
      head_start = head_start_per_cell * size;
    }
    if (CycleGraph::suits(problem_)) {
      const auto make = [this, give] {
        auto search = std::make_unique<CycleSearch>(problem_, meter_, give);
        cycle_search_ = search.get();
        return search;
      };
      const bool exact_is_slow = uses_sat_ || size > most_cells_to_search_first;
      const std::int64_t per_cell = exact_is_slow ? head_start_per_cell : first_turn_per_cell;
      heuristics_.push_back({make, is_blank_ ? per_cell * size : 0, true});
    }
    if (size > max_numbered_cells) return;
    if (search::NegotiatedRouter::suits(problem_)) {
      heuristics_.push_back({[this, give] {
                               return std::make_unique<search::NegotiatedRouter>(problem_, meter_,
                                                                                 give);
                             },
                             head_start});
    }
  }

  void earn(std::uint64_t work, std::uint64_t deep_work) {
    if (!is_automatic()) return;
    if (!std::exchange(has_heuristics_, true)) list_heuristics();
    for (Heuristic& heuristic : heuristics_) {
      const bool leads = heuristic.leads && solutions_.first() == nullptr;
      const auto earned = static_cast<std::int64_t>(leads ? work : deep_work);
      if (earned == 0) continue;
      if (!leads && heuristic.engine && !reaches_far_) reaches_far_ = reaches_far(*problem_.graph);
      const bool is_favoured = leads || uses_sat_ || !reaches_far_.value_or(false);
      heuristic.allowance += is_favoured ? earned * shares_of_work : earned / shares_of_work;
    }
  }

  State run_heuristics() {
    earn(0, 0);
    for (Heuristic& heuristic : heuristics_) {
      if (heuristic.retired || heuristic.allowance <= 0 || !solutions_.takes_heuristic()) continue;
      const State state = run_heuristic(heuristic);
      heuristic.retired = state == State::retired;
      if (!heuristic.retired && !goes_on(state)) return state;
    }
    return State::paused;
  }

  State run_heuristic(Heuristic& heuristic) {
    const Turn turn(meter_, heuristic.allowance);
    if (!heuristic.engine) heuristic.engine = heuristic.make();
    if (const Order* first = solutions_.first(); first != nullptr && !heuristic.has_solution) {
      heuristic.has_solution = true;
      heuristic.engine->adopt(*first);
    }
    const State state = heuristic.engine->run(turn.left());
    heuristic.allowance -= static_cast<std::int64_t>(turn.spent());
    if (state == State::exhausted && cycle_search_ != nullptr) reason_ = cycle_search_->reason();
    return state;
  }

  /// On a blank board the cheapest second solution is the first, backwards or from another start.
  bool give_renumbered(const Order& order) {
    if (problem_.has_inner_clues()) return true;
    const auto give = [&](const Order& other) {
      return !problem_.is_solved_by(other) || solutions_.give_heuristic(other);
    };
    Order turned = order;
    std::rotate(turned.begin(), turned.begin() + 1, turned.end());
    return give({order.rbegin(), order.rend()}) && give(turned);
  }

  const Problem& problem_;
  const Query& query_;
  Meter& meter_;
  const std::uint64_t start_;
  DistinctSolutions solutions_;
  bool uses_sat_ = false;
  bool is_blank_ = false;
  bool asked_shape_ = false;
  bool asked_matching_ = false;
  bool has_heuristics_ = false;
  std::optional<bool> reaches_far_;
  std::string reason_;
  std::vector<Heuristic> heuristics_;
  const CycleSearch* cycle_search_ = nullptr;
  // Last, so that their threads stop before the rest goes.
  std::optional<ExactSearch> own_;
  std::optional<SatSearch> sat_;
  Engine* exact_ = nullptr;
};

}  // namespace

Conclusion run_schedule(const Problem& problem, const Query& query, Meter& meter,
                        const OnOrder& on_order) {
  return Schedule(problem, query, meter, on_order).run();
}

Ending find_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                      SolveMethod method) {
  return run_schedule(problem, {.method = method}, meter, on_order).ending;
}

Ending enumerate_solutions(const Problem& problem, Meter& meter, const OnOrder& on_order,
                           Shard shard) {
  return run_schedule(problem, {.shard = shard, .on_one_thread = true}, meter, on_order).ending;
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
