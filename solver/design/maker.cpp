#include "design/maker.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "design/allowance.hpp"
#include "design/methods.hpp"
#include "design/scenery.hpp"
#include "support/in_order.hpp"

namespace leaper::designing {
namespace {

// A request is given up after this many tries, or after about a minute's work on at least a few.
constexpr int most_tries = 20'000;
constexpr int fewest_tries = 10;
constexpr std::uint64_t most_work = 300'000'000;

// Where two random tours differ in this many moves there are many millions of tours, and each has
// millions of sets of clues.
constexpr int moves_apart_when_boundless = 24;

// The techniques have proved it unique, and the search must agree. False if the meter runs out.
bool confirm(const Sketch& sketch, Meter& meter) {
  const Verdict verdict = find_second_solution(sketch.problem, {sketch.solution}, meter).verdict;
  if (verdict == Verdict::multiple) {
    throw std::logic_error("internal error: a designed puzzle has a second solution");
  }
  return verdict == Verdict::unique;
}

}  // namespace

Maker::Maker(Request request, const Limits& limits) : request_(std::move(request)) {
  if (request_.has_random_board()) return;
  Meter meter(limits);
  std::string reason;
  fixed_stage_ = make_stage(request_.touring_rules(), meter, reason);
  if (!reason.empty()) throw Error("no path can cover this board: " + reason);
}

std::optional<Stage> Maker::draw_stage(Random& random, Meter& meter, std::string& reason) const {
  if (!request_.has_random_board()) return fixed_stage_;
  Puzzle rules = request_.touring_rules();
  if (!add_scenery(request_, rules, random)) return std::nullopt;
  Allowance allowance(meter, work_for_a_question + 1000 * rules.board.open_count());
  return make_stage(std::move(rules), allowance.meter(), reason);
}

std::optional<Sketch> Maker::attempt(const Stage& stage, Random& random, Meter& meter) const {
  TourMixer mixer(stage.problem, stage.tour, random, meter);
  mixer.mix();
  if (!request_.clue_cells.empty()) return fit_clue_cells(request_, stage, mixer, random, meter);
  Sketch sketch(request_, stage, mixer.tour());
  const bool is_made =
      give_everything(request_, sketch, random) && remove_clues(request_, sketch, random, meter);
  return is_made ? std::optional(std::move(sketch)) : std::nullopt;
}

// Searches stall a clue or two apart, so each thread starts afresh whenever its own has stalled.
Sketch Maker::sparsest(const Sketch& start, std::uint64_t seed, const Limits& limits) const {
  const Limits alone = on_one_thread(limits);
  Limits quiet = alone;  // Only one thread may report.
  quiet.on_progress = nullptr;
  Sketch best = start;
  int started = 0;
  run_in_order(limits.threads, [&]() -> Job {
    if (started >= std::max(1, limits.threads)) return {};
    return [&, stream = ++started]() -> Delivery {
      Random random(seed, stream);
      Meter meter(stream == 1 ? alone : quiet);
      Sketch sketch = start;
      seek_fewest_clues(request_, sketch, random, meter);
      std::string reason;
      while (meter.spend(sketch.problem.size())) {
        const std::optional<Stage> stage = draw_stage(random, meter, reason);
        std::optional<Sketch> other = stage ? attempt(*stage, random, meter) : std::nullopt;
        if (!other) continue;
        seek_fewest_clues(request_, *other, random, meter);
        if (given_count(other->problem) < given_count(sketch.problem)) sketch = std::move(*other);
      }
      return [&best, sketch] {
        if (given_count(sketch.problem) < given_count(best.problem)) best = sketch;
        return true;
      };
    };
  });
  return best;
}

std::optional<Made> Maker::make(std::uint64_t seed, const Limits& limits) const {
  if (!request_.has_random_board() && !fixed_stage_) return std::nullopt;
  const Limits alone = on_one_thread(limits);
  Meter meter(alone);
  Random random(seed, 0);
  std::optional<Sketch> sketch;
  std::string reason;
  bool had_tour = false;
  for (int tries = 0; !sketch; ++tries) {
    if (tries == most_tries || (tries >= fewest_tries && meter.spent() > most_work)) {
      give_up(tries, had_tour, reason);
    }
    meter.set_progress({"tries", static_cast<std::uint64_t>(tries) + 1});
    const std::optional<Stage> stage = draw_stage(random, meter, reason);
    had_tour = had_tour || stage;
    if (stage) sketch = attempt(*stage, random, meter);
    if (!meter.spend(request_.base.board.open_count())) return std::nullopt;
  }
  if (request_.sparseness == Sparseness::graded && !confirm(*sketch, meter)) return std::nullopt;
  if (request_.sparseness == Sparseness::fewest) sketch = sparsest(*sketch, seed, limits);

  Made made{std::move(sketch->rules), sketch->network().fingerprint};
  write_back(sketch->problem, sketch->solution, made.puzzle);
  made.puzzle.grade = to_string(sketch->grade);
  made.puzzle.seed = seed;
  return made;
}

void Maker::give_up(int tries, bool had_tour, const std::string& reason) const {
  if (!had_tour) {
    throw Error(fmt::format("no path covers any of {} boards with random thieves or arrows{}",
                            tries, reason.empty() ? "" : "; on the last, " + reason));
  }
  const std::string_view advice = !request_.clue_cells.empty() ? "other clue cells"
                                  : request_.sparseness == Sparseness::minimal
                                      ? "another grade or size"
                                      : "a larger board or fewer demands";
  throw Error(fmt::format("{} tries made no {} puzzle of this kind; try {}", tries,
                          request_.grade ? to_string(*request_.grade) : "unique", advice));
}

bool Maker::is_boundless(const Limits& limits) const {
  // These two steer different tours towards the same few puzzles.
  if (!request_.clue_cells.empty() || request_.sparseness == Sparseness::fewest) return false;
  constexpr int most_boards = 100;
  Meter meter(limits);
  Random random(request_.seed);
  std::string reason;
  std::optional<Stage> stage;
  for (int left = most_boards; left > 0 && !stage && !meter.exhausted(); --left) {
    stage = draw_stage(random, meter, reason);
  }
  if (!stage) return false;
  TourMixer mixer(stage->problem, stage->tour, random, meter);
  mixer.mix();
  const Order first = mixer.tour();
  mixer.mix();
  return moves_apart(first, mixer.tour()) >= moves_apart_when_boundless;
}

}  // namespace leaper::designing
