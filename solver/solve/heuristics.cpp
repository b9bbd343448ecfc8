#include "solve/heuristics.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "search/local/cycle_annealer.hpp"
#include "search/local/negotiated_router.hpp"
#include "search/local/trail_annealer.hpp"
#include "search/model.hpp"
#include "solve/neighbourhood_search.hpp"
#include "tour/cycle_search.hpp"

namespace leaper {
namespace {

// The heuristics' work for each unit of deep work, which seldom ends in a solution.
constexpr int shares_of_work = 6;
// The deep work that goes before a local search's first turn: more than most proofs ever do.
constexpr std::int64_t deep_work_to_wait = 200'000;
// About what the router takes where it does well, so that the annealer is then not needed.
constexpr std::int64_t routing_work_per_cell = 1'000;
// The cells within two moves of a king. A piece that reaches more leaps over its own path, so the
// exact engine seldom walls itself in. Its deep work is then more likely a proof.
constexpr int reach_of_a_king = 25;
// With so many numbers and no clue among them, the exact engine is slow even to make a decision.
constexpr int vast_gap = 1'000;
constexpr std::int64_t short_head_start_per_cell = 100;
constexpr std::int64_t long_head_start_per_cell = 5'000;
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

}  // namespace

// A small board with both ends given, and one-way moves or links, is most often a finished
// Signpost or Rikudo; one with few blank cells to each ray or set of numbers is finished too.
bool is_blank_board(const Problem& problem) {
  constexpr int most_cells_published = 400;
  constexpr std::size_t cells_per_mark = 4;
  if (problem.has_inner_clues()) return false;
  if (NeighbourhoodSearch::suits(problem)) {
    return (problem.allowed.size() + problem.rays.size()) * cells_per_mark < problem.size();
  }
  return CycleGraph::suits(problem) &&
         (problem.size() > most_cells_published || problem.first() == Graph::none ||
          problem.last() == Graph::none || (problem.graph->two_way() && problem.links.empty()));
}

bool give_renumbered(const Problem& problem, const Order& solution, DistinctSolutions& solutions) {
  if (problem.has_inner_clues()) return true;
  const auto give = [&](const Order& order) {
    return !problem.is_solved_by(order) || solutions.give_heuristic(order);
  };
  Order turned = solution;
  std::rotate(turned.begin(), turned.begin() + 1, turned.end());
  return give({solution.rbegin(), solution.rend()}) && give(turned);
}

Heuristics::Heuristics(const Problem& problem, Meter& meter, DistinctSolutions& solutions,
                       Seed seed)
    : problem_(problem), meter_(meter), solutions_(solutions), seed_(seed) {
  const std::int64_t size = problem.size();
  const std::int64_t blanks = std::ranges::count(problem.clues, Problem::blank);
  const bool is_blank = is_blank_board(problem);
  const bool faces_sat = !search::Model::can_hold(problem);
  std::int64_t head_start = -shares_of_work * deep_work_to_wait;
  if (faces_sat) {
    head_start = std::min(head_start_per_placement * blanks * blanks, longest_head_start_on_sat);
  } else if (has_vast_gap(problem)) {
    head_start = long_head_start_per_cell * size;
  }
  const std::int64_t lead = is_blank ? std::max(head_start, short_head_start_per_cell * size) : 0;

  if (CycleGraph::suits(problem)) add<CycleSearch>(lead, true);
  if (size > max_numbered_cells || seed) return;
  const bool is_far = reaches_far(*problem.graph);
  favoured_ = faces_sat || !is_far || problem.graph->has_conditions();
  if (NeighbourhoodSearch::suits(problem)) {
    add<NeighbourhoodSearch>(is_blank ? lead : head_start, is_blank);
  }
  if (search::TrailAnnealer::suits(problem)) add<search::TrailAnnealer>(head_start, false);
  if (search::NegotiatedRouter::suits(problem)) {
    add<search::NegotiatedRouter>(head_start, false);
  }
  if (search::CycleAnnealer::suits(problem) && !is_far) {
    add<search::CycleAnnealer>(std::min<std::int64_t>(head_start, 0) - routing_work_per_cell * size,
                               false);
  }
}

template <typename Kind>
void Heuristics::add(std::int64_t head_start, bool leads) {
  const auto make = [this]() -> std::unique_ptr<Engine> {
    const OnOrder give = [this](const Order& order) {
      return solutions_.give_heuristic(order) && give_renumbered(problem_, order, solutions_);
    };
    if constexpr (std::is_same_v<Kind, CycleSearch>) {
      auto search = std::make_unique<CycleSearch>(problem_, meter_, give, seed_);
      cycle_search_ = search.get();
      return search;
    }
    return std::make_unique<Kind>(problem_, meter_, give);
  };
  entries_.push_back({make, head_start, leads});
}

// All earn in full until their first turn. Those that have begun divide the work between them.
void Heuristics::earn(std::uint64_t work, std::uint64_t deep_work) {
  const auto is_running = [](const Entry& entry) {
    return entry.engine && entry.state == Engine::State::paused;
  };
  const std::int64_t running = std::ranges::count_if(entries_, is_running);
  // Between waypoints or under a trail, even a shallow tree may be mere guessing.
  const bool misleads = !problem_.waypoints.empty() || problem_.graph->has_conditions();
  const std::uint64_t least = misleads ? work / shares_of_work : 0;
  const auto deep = static_cast<std::int64_t>(std::max(deep_work, least));
  for (Entry& entry : entries_) {
    if (entry.leads && (solutions_.first() == nullptr || problem_.size() > max_numbered_cells)) {
      entry.allowance += shares_of_work * static_cast<std::int64_t>(work);
    } else if (!entry.engine) {
      entry.allowance += shares_of_work * deep;
    } else if (is_running(entry)) {
      entry.allowance += (favoured_ ? deep * shares_of_work : deep / shares_of_work) / running;
    }
  }
}

Engine::State Heuristics::run() {
  for (Entry& entry : entries_) {
    if (!solutions_.takes_heuristic() || solutions_.is_satisfied() || meter_.exhausted()) break;
    if (entry.allowance > 0 && entry.state != Engine::State::retired) take_turn(entry);
    if (entry.state == Engine::State::satisfied || entry.state == Engine::State::exhausted) {
      return entry.state;
    }
  }
  return Engine::State::paused;
}

void Heuristics::take_turn(Entry& entry) {
  const Turn turn(meter_, entry.allowance);
  if (!entry.engine) entry.engine = entry.make();
  if (const Order* first = solutions_.first(); first != nullptr && !entry.has_solution) {
    entry.has_solution = true;
    entry.engine->adopt(*first);
  }
  entry.state = entry.engine->run(turn.left());
  entry.allowance -= static_cast<std::int64_t>(turn.spent());
}

bool Heuristics::have_all_retired() const {
  return std::ranges::all_of(
      entries_, [](const Entry& entry) { return entry.state == Engine::State::retired; });
}

std::string Heuristics::reason() const {
  return cycle_search_ != nullptr ? cycle_search_->reason() : "";
}

}  // namespace leaper
