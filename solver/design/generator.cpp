#include "design/generator.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/arrows.hpp"
#include "design/methods.hpp"
#include "design/obstacles.hpp"
#include "design/relevance.hpp"
#include "design/repertoire.hpp"
#include "design/sample.hpp"
#include "design/straightening.hpp"
#include "design/sub_budget.hpp"
#include "support/in_order.hpp"

namespace leaper::designing {
namespace {

// A request is given up after this many tries, or after about a minute's work on at least a few.
constexpr int most_tries = 20'000;
constexpr int fewest_tries = 10;
constexpr std::uint64_t most_work = 300'000'000;
// Steering either arrives soon or stalls, so a band that is out of reach is given up earlier.
constexpr int most_score_misses = 200;
constexpr std::uint64_t most_work_for_a_score = 30'000'000;

// A tour is "plain" if it leaves a wrapped edge, the hop or all the arrows unused. After this many
// plain tours in a row the board probably has no other kind, and a plain one is accepted.
constexpr int most_plain_tours = 40;
constexpr int effort_for_arrows = 20;

// Where two random tours differ in this many moves there are many millions of tours, and each has
// millions of sets of clues.
constexpr int moves_apart_when_boundless = 24;

std::string_view advice_for(const Specification& spec) {
  if (!spec.clue_cells.empty()) return "other clue cells";
  if (spec.score) return "another score";
  if (spec.min_clues > 0 || spec.max_clues < max_numbered_cells)
    return "a wider range of clues or another grade";
  if (!spec.techniques.empty() || !spec.needed_techniques.empty()) return "other techniques";
  if (spec.sparseness == Sparseness::minimal) return "another grade or size";
  return "a larger board or fewer demands";
}

// The techniques have proved it unique, and the search must agree. False if the meter runs out.
bool confirm(const Candidate& candidate, Meter& meter) {
  const Verdict verdict =
      find_second_solution(candidate.problem, {candidate.solution}, meter).verdict;
  if (verdict == Verdict::multiple) {
    throw std::logic_error("internal error: a designed puzzle has a second solution");
  }
  return verdict == Verdict::unique;
}

}  // namespace

Generator::Generator(Specification spec, const Limits& limits) : spec_(std::move(spec)) {
  if (spec_.has_random_board()) return;
  Meter meter(limits);
  std::string reason;
  fixed_board_ = find_toured_board(spec_.touring_rules(), meter, reason);
  if (!reason.empty()) throw Error("no path can cover this board: " + reason);
}

std::optional<TouredBoard> Generator::draw_board(Random& random, Meter& meter,
                                                 std::string& reason) const {
  if (!spec_.has_random_board()) return fixed_board_;
  Puzzle rules = spec_.touring_rules();
  if (!add_obstacles(spec_, rules, random)) return std::nullopt;
  std::vector<Walls> wall_sets;
  if (spec_.wall_clues) wall_sets = add_wall_pattern(rules, spec_.symmetry, random);
  SubBudget budget(meter, work_for_a_question + 1000 * rules.board.open_count());
  std::optional<TouredBoard> toured = find_toured_board(std::move(rules), budget.meter(), reason);
  if (toured) toured->wall_sets = std::move(wall_sets);
  return toured;
}

std::optional<Candidate> Generator::attempt(const TouredBoard& toured, History& history,
                                            Random& random, Meter& meter) const {
  Problem touring = toured.problem;
  Order start = toured.tour;
  if (spec_.every_arrow) {
    if (!link_through_arrows(toured.rules, touring, random)) return std::nullopt;
    Sample sample = probe(touring, 1, effort_for_arrows, meter);
    if (sample.solutions.empty()) return std::nullopt;
    start = std::move(sample.solutions.front());
  }
  TourMixer mixer(touring, std::move(start), random, meter);
  mixer.mix();
  if (!spec_.text.empty()) return lay_text(spec_, toured, mixer, random, meter);
  if (spec_.base.waypoints) straighten(touring, mixer, meter);
  const auto is_worth_keeping = [&](const Candidate& candidate) {
    int& plain_tours = history.plain_tours;
    plain_tours = uses_every_kind_of_move(candidate) ? 0 : plain_tours + 1;
    return (plain_tours == 0 || plain_tours > most_plain_tours) &&
           takes_enough_arrows(spec_, candidate);
  };
  if (!spec_.clue_cells.empty()) {
    std::optional<Candidate> fitted = fit_clue_cells(spec_, toured, mixer, random, meter);
    return fitted && is_worth_keeping(*fitted) ? fitted : std::nullopt;
  }
  std::optional<Candidate> candidate;
  if (spec_.wall_clues) {
    candidate = fit_walls(spec_, toured, mixer, history.wall_misses, random, meter);
    if (!candidate || !is_worth_keeping(*candidate)) return std::nullopt;
  } else {
    candidate.emplace(spec_, toured, mixer.tour());
    if (!is_worth_keeping(*candidate) || !give_everything(spec_, *candidate, random))
      return std::nullopt;
  }
  if (remove_clues(spec_, *candidate, random, meter)) return candidate;
  const auto distance = [this](double score) {
    return spec_.score ? spec_.score->distance_to(score) : 0;
  };
  if (candidate->score > 0 && distance(candidate->score) > 0) {
    ++history.score_misses;
    history.nearest_score = std::ranges::min(
        candidate->score, history.nearest_score.value_or(candidate->score), {}, distance);
  }
  return std::nullopt;
}

// Searches from different starts end a clue or two apart, so each thread runs one after another and
// keeps its best.
Candidate Generator::sparsest(const Candidate& start, std::uint64_t seed,
                              const Limits& limits) const {
  const Limits alone = on_one_thread(limits);
  Limits quiet = alone;  // Only one thread may report.
  quiet.on_progress = nullptr;
  Candidate best = start;
  int started = 0;
  run_in_order(limits.threads, [&]() -> Job {
    if (started >= std::max(1, limits.threads)) return {};
    return [&, stream = ++started]() -> Delivery {
      Random random(seed, stream);
      Meter meter(stream == 1 ? alone : quiet);
      Candidate candidate = start;
      seek_fewest_clues(spec_, candidate, random, meter);
      History history;
      while (meter.spend(candidate.problem.size())) {
        const std::optional<TouredBoard> toured = draw_board(random, meter, history.reason);
        std::optional<Candidate> other =
            toured ? attempt(*toured, history, random, meter) : std::nullopt;
        if (!other) continue;
        seek_fewest_clues(spec_, *other, random, meter);
        if (given_count(other->problem) < given_count(candidate.problem))
          candidate = std::move(*other);
      }
      return [&best, candidate] {
        if (given_count(candidate.problem) < given_count(best.problem)) best = candidate;
        return true;
      };
    };
  });
  return best;
}

std::optional<Generated> Generator::make(std::uint64_t seed, const Limits& limits) const {
  if (!spec_.has_random_board() && !fixed_board_) return std::nullopt;
  const Limits alone = on_one_thread(limits);
  Meter meter(alone);
  Random random(seed, 0);
  std::optional<Candidate> candidate;
  for (History history; !candidate; ++history.tries) {
    const bool is_overworked =
        meter.spent() > (history.score_misses > 0 ? most_work_for_a_score : most_work);
    if (history.tries == most_tries || history.score_misses == most_score_misses ||
        (history.tries >= fewest_tries && is_overworked)) {
      give_up(history);
    }
    meter.set_progress({"tries", static_cast<std::uint64_t>(history.tries) + 1});
    const std::optional<TouredBoard> toured = draw_board(random, meter, history.reason);
    history.had_tour = history.had_tour || toured;
    if (toured) candidate = attempt(*toured, history, random, meter);
    if (!meter.spend(spec_.base.board.open_count())) return std::nullopt;
  }
  if (spec_.sparseness == Sparseness::graded && !confirm(*candidate, meter)) return std::nullopt;
  if (spec_.sparseness == Sparseness::fewest) candidate = sparsest(*candidate, seed, limits);

  Generated made{std::move(candidate->rules), candidate->solved().fingerprint};
  write_back(candidate->problem, candidate->solution, made.puzzle);
  made.puzzle.grade = to_string(candidate->grade);
  made.puzzle.score = candidate->score;
  made.puzzle.seed = seed;
  return made;
}

void Generator::give_up(const History& history) const {
  if (!history.had_tour) {
    throw Error(fmt::format(
        "no path covers any of {} boards with random thieves, arrows or walls{}", history.tries,
        history.reason.empty() ? "" : "; on the last, " + history.reason));
  }
  if (spec_.score && history.nearest_score) {
    const double nearest = *history.nearest_score;
    throw Error(
        fmt::format("{} tries made no puzzle of this kind that scores {}; the nearest was {:.2f}. "
                    "Within a grade, "
                    "a {} board scores {}",
                    history.tries, band_text(*spec_.score), nearest,
                    nearest < spec_.score->low ? "larger" : "smaller",
                    nearest < spec_.score->low ? "higher" : "lower"));
  }
  throw Error(fmt::format("{} tries made no {} puzzle of this kind; try {}", history.tries,
                          spec_.grade ? to_string(*spec_.grade) : "unique", advice_for(spec_)));
}

bool Generator::is_boundless(const Limits& limits) const {
  // These two steer different tours towards the same few puzzles.
  if (!spec_.clue_cells.empty() || spec_.sparseness == Sparseness::fewest) return false;
  // These leave far fewer tours, or sets of clues, than the board has.
  if (spec_.every_arrow || spec_.min_clues > 0) return false;
  constexpr int most_boards = 100;
  Meter meter(limits);
  Random random(spec_.seed);
  std::string reason;
  std::optional<TouredBoard> toured;
  for (int left = most_boards; left > 0 && !toured && !meter.exhausted(); --left) {
    toured = draw_board(random, meter, reason);
  }
  if (!toured) return false;
  TourMixer mixer(toured->problem, toured->tour, random, meter);
  mixer.mix();
  const Order first = mixer.tour();
  mixer.mix();
  return moves_apart(first, mixer.tour()) >= moves_apart_when_boundless;
}

}  // namespace leaper::designing
