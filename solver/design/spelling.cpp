// Lays a text along a tour so that it can be traced in one way only.
//
// A second way is most often two equal letters that can change places. A long text has so many
// pairs that no random tour is free of them. So the tour is mended where the two ways differ, by
// reversing a short stretch, which leaves all other letters where they are:
//
//   a [b ... c] d  ->  a [c ... b] d,  if a-c and b-d are moves

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/ambiguity.hpp"
#include "design/methods.hpp"
#include "design/sub_budget.hpp"
#include "rules/words.hpp"

namespace leaper::designing {
namespace {

// The shortest alone could undo the last mend, again and again.
constexpr int reversals_to_choose_from = 6;
constexpr int least_mends = 200;
constexpr std::uint64_t work_for_mends = 10'000'000;

Candidate with_text(const Specification& spec, const TouredBoard& toured, const Order& tour) {
  Candidate candidate(spec, toured, tour);
  const MoveGraph& graph = *candidate.problem.graph;
  for (int place = 0; place < graph.size(); ++place)
    candidate.rules.labels[graph.cell(tour[place])] = spec.text[place];
  candidate.rules.spells = spec.text;
  candidate.problem.spelling = std::make_shared<const Spelling>(candidate.rules, graph);
  return candidate;
}

void number_start(Candidate& candidate) {
  give(candidate.problem, {{candidate.solution.front()}}, candidate.solution);
}

/// The tour with a short stretch around `place` reversed, or as it is if that breaks a rule.
Order reversed_around(const Problem& rules, const Order& tour, int place, Random& random) {
  const MoveGraph& graph = *rules.graph;
  const std::vector<int> places = places_in(tour);
  std::vector<std::pair<int, int>> stretches;  // Each a length and a beginning.
  for (int begin = 1; begin <= place; ++begin) {
    for (const int next : graph.successors(tour[begin - 1])) {
      const int end = places[next] + 1;
      if (end > std::max(place, begin + 1) &&
          (end == graph.size() || graph.has_move(tour[begin], tour[end])))
        stretches.emplace_back(end - begin, begin);
    }
  }
  for (const int next : graph.successors(tour.front())) {
    if (places[next] > std::max(place, 1)) stretches.emplace_back(places[next], 0);
  }
  if (stretches.empty()) return tour;
  std::ranges::sort(stretches);
  stretches.resize(std::min<std::size_t>(stretches.size(), reversals_to_choose_from));
  const auto [length, begin] = random.pick(stretches);
  Order changed = tour;
  std::reverse(changed.begin() + begin, changed.begin() + begin + length);
  return rules.is_solved_by(changed) ? changed : tour;
}

/// Mends each run of places at which `rival` differs.
void mend_tour(const Problem& rules, const Order& rival, TourMixer& mixer, Random& random) {
  const Order before = mixer.tour();
  const auto differs = [&](int place) { return place >= 0 && before[place] != rival[place]; };
  for (int place = 0; place < rules.size(); ++place) {
    if (differs(place) && !differs(place - 1) && !differs(place - 2))
      mixer.reset(reversed_around(rules, mixer.tour(), place, random));
  }
  if (mixer.tour() == before) mixer.nudge([](int, bool) { return true; });
}

/// A layout that has no second reading, or none from its own start.
std::optional<Candidate> find_layout(const Specification& spec, const TouredBoard& toured,
                                     bool from_start, TourMixer& mixer, Random& random,
                                     Meter& meter) {
  SubBudget budget(meter, work_for_mends);
  for (int left = least_mends + toured.problem.size(); left > 0; --left) {
    Candidate candidate = with_text(spec, toured, mixer.tour());
    if (from_start) number_start(candidate);
    if (!budget.meter().spend(setup_work(candidate.problem))) break;
    const SecondSolution second =
        find_second_solution(candidate.problem, {candidate.solution}, budget.meter());
    if (second.verdict == Verdict::unique) return candidate;
    if (second.verdict == Verdict::unknown) break;
    mend_tour(toured.problem, second.order, mixer, random);
  }
  return std::nullopt;
}

}  // namespace

void check_text(const Specification& spec) {
  const bool chooses_clues = spec.grade || spec.score || spec.sparseness != Sparseness::graded ||
                             spec.symmetry != Symmetry::none || !spec.clue_cells.empty() ||
                             !spec.techniques.empty() || !spec.needed_techniques.empty() ||
                             spec.min_clues > 0 || spec.max_clues < max_numbered_cells ||
                             spec.parity_clues || spec.edge_clues || spec.every_arrow;
  if (chooses_clues || spec.has_random_board()) {
    throw Error(
        "a text is laid on the board as it is, with no choice of grade, clues or obstacles");
  }
  validate({.board = Board({1, 1}), .spells = spec.text});
  const std::int64_t cells = spec.base.board.open_count();
  if (cells == std::ssize(spec.text)) return;
  throw Error(
      fmt::format("the text fills {}, but the board has {}; with no board or size, a shape "
                  "is chosen to fit",
                  counted(spec.text.size(), "cell"), counted(cells, "open cell")));
}

std::optional<Candidate> lay_text(const Specification& spec, const TouredBoard& toured,
                                  TourMixer& mixer, Random& random, Meter& meter) {
  std::optional<Candidate> candidate = find_layout(spec, toured, false, mixer, random, meter);
  if (!candidate && spec.hide_ends) {
    if (!meter.spend()) return std::nullopt;
    throw Error(
        "no layout was found in which the letters alone fix the path; with the ends not hidden, "
        "numbers will fix it");
  }
  if (!candidate) candidate = find_layout(spec, toured, true, mixer, random, meter);
  const bool needs_numbers = !candidate;
  if (needs_numbers) candidate = with_text(spec, toured, mixer.tour());
  if (!spec.hide_ends) number_start(*candidate);
  if (needs_numbers &&
      !disambiguate(candidate->problem, candidate->rules, candidate->solution, {}, meter))
    return std::nullopt;
  const logic::Rating rating = logic::rate(candidate->solved(), Grade::expert, meter);
  candidate->grade = rating.final_grade();
  candidate->score = rating.score();
  return meter.exhausted() ? std::nullopt : candidate;
}

}  // namespace leaper::designing
