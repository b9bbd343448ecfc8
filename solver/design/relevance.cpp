#include "design/relevance.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/arrows.hpp"
#include "design/methods.hpp"
#include "design/sample.hpp"
#include "design/sub_budget.hpp"
#include "design/tour_moves.hpp"

namespace leaper::designing {
namespace {

bool is_possible(const Puzzle& rules, const Path& tour) {
  const TourMoves moves(rules, tour);
  for (int place = 0; place < moves.size(); ++place) {
    if (!moves.from(place)) return false;
  }
  return true;
}

bool has_hops(const Puzzle& rules) {
  return rules.board.directions.empty() &&
         std::ranges::any_of(numbered_piece(rules).leaps(), &Leap::hops);
}

/// Whether the tour makes a move that only a hop allows.
bool makes_a_hop(Puzzle rules, const Path& tour) {
  // A hop is written as "j" and an atom, which may be doubled or have a range.
  std::string name = numbered_piece(rules).name();
  for (auto at = name.find('j'); at != std::string::npos; at = name.find('j')) {
    name.erase(at, name.find_first_not_of(fmt::format("{}0123456789", name[at + 1]), at + 1) - at);
  }
  if (name.empty()) return true;
  rules.piece = Piece(name);
  return !is_possible(rules, tour);
}

/// `solution` may or may not solve the looser problem.
bool is_readily_not_unique(const Problem& problem, const Order& solution, Meter& meter) {
  SubBudget budget(meter, work_for_a_question);
  const Verdict verdict = problem.is_solved_by(solution)
                              ? verdict_without(problem, solution, {}, budget.meter())
                              : sample_solutions(problem, 2, budget.meter()).verdict();
  return verdict == Verdict::multiple || verdict == Verdict::none;
}

void require_arrows_can_be_taken(const Specification& spec) {
  const Puzzle rules = spec.touring_rules();
  if (rules.board.arrows.empty() && spec.random_arrows == 0) {
    throw Error("every arrow is to be taken, but the board has none");
  }
  if (const std::optional<Cell> head = shared_head(rules.board.arrows)) {
    throw Error(fmt::format("two arrows point at {}, so no path takes both", to_string(*head)),
                *head);
  }
  if (const std::optional<Cell> arrow = useless_arrow(rules); arrow && spec.random_thieves == 0) {
    throw Error(fmt::format("no path needs the arrow in {}: it gives the piece no new move",
                            to_string(*arrow)),
                *arrow);
  }
}

}  // namespace

void require_rules_can_matter(const Specification& spec, const Problem& problem) {
  const Puzzle& base = spec.base;
  if (base.trail && !problem.graph->has_conditions()) {
    throw Error(
        "a trail changes no move here: it matters only to a piece that rides, is lame or hops");
  }
  if (has_hops(base) && !base.trail && base.board.thief_count() + spec.random_thieves == 0) {
    throw Error("the piece has nothing to hop over: give the board thieves or a trail");
  }
  if (spec.every_arrow) require_arrows_can_be_taken(spec);
  if (spec.parity_clues && spec.random_arrows == 0 &&
      !problem.graph->connectivity().colours.empty()) {
    throw Error("odd and even cells would tell nothing: this piece changes colour at every move");
  }
}

bool takes_enough_arrows(const Specification& spec, const Candidate& candidate) {
  if (!spec.every_arrow && spec.random_arrows == 0) return true;
  const std::size_t idle = idle_arrows(candidate.rules, candidate.path()).size();
  return idle < (spec.every_arrow ? 1 : candidate.rules.board.arrows.size());
}

bool uses_every_kind_of_move(const Candidate& candidate) {
  const Puzzle& rules = candidate.rules;
  const Board& board = rules.board;
  const Path tour = candidate.path();
  const auto does_without = [&](Wrap less) {
    Puzzle flatter = rules;
    flatter.board.wrap = board.wrap == Wrap::both ? less : Wrap::none;
    return is_possible(flatter, tour);
  };
  if (board.wraps_horizontally() && does_without(Wrap::vertical)) return false;
  if (board.wraps_vertically() && does_without(Wrap::horizontal)) return false;
  if (has_hops(rules) && !makes_a_hop(rules, tour)) return false;
  return board.arrows.empty() || idle_arrows(rules, tour).size() < board.arrows.size();
}

bool needs_its_rules(const Specification& spec, const Candidate& candidate, Meter& meter) {
  const auto needs = [&](Given::Kind kind) {
    GivenSet restrictions = merged(candidate.removable);
    std::erase_if(restrictions, [kind](const Given& given) { return given.kind != kind; });
    return !restrictions.empty() && is_readily_not_unique(without(candidate.problem, restrictions),
                                                          candidate.solution, meter);
  };
  if (spec.parity_clues && !needs(Given::Kind::allowed)) return false;
  if (spec.edge_clues && !needs(Given::Kind::ray)) return false;
  if (candidate.problem.closed) {
    Problem open = candidate.problem;
    open.closed = false;
    if (!is_readily_not_unique(open, candidate.solution, meter)) return false;
  }
  const auto needs_more_than = [&](const auto& loosen) {
    Puzzle rules = candidate.rules;
    loosen(rules);
    Problem looser = candidate.problem;
    looser.graph = std::make_shared<const MoveGraph>(rules, numbered_piece(rules));
    return is_readily_not_unique(looser, candidate.solution, meter);
  };
  const auto take_down_walls = [&](Puzzle& rules) { rules.board.walls = spec.base.board.walls; };
  if (spec.wall_clues && !needs_more_than(take_down_walls)) return false;
  return !candidate.rules.trail || needs_more_than([](Puzzle& rules) { rules.trail = false; });
}

}  // namespace leaper::designing
