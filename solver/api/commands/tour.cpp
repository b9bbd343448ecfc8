#include "leaper/tour.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/travel.hpp"
#include "rules/words.hpp"

namespace leaper::api {
namespace {

std::string span_text(const Path& path, const Task& task) {
  return fmt::format("from {} to {}", cell_name(path.front(), task), cell_name(path.back(), task));
}

Answer tour_answer(const Task& task, const TourOptions& options) {
  PathResult tour = find_tour(task.puzzle, task.limits, options);
  Answer answer{.status = std::string(to_string(tour.outcome))};
  answer.summary = tour.outcome == Outcome::found  ? "a tour " + span_text(tour.path, task)
                   : tour.outcome == Outcome::none ? "no tour"
                                                   : "unknown: stopped before a tour or a proof";
  if (tour.outcome != Outcome::unknown) answer.path = std::move(tour.path);
  if (tour.outcome == Outcome::none) answer["reason"] = tour.reason;
  return answer;
}

Answer longest_answer(const Task& task) {
  LongestResult longest = find_longest(task.puzzle, task.limits);
  Answer answer{.status = std::string(to_string(longest.outcome))};
  const std::string_view kind = task.puzzle.closed ? "cycle" : "path";
  const std::size_t visited = longest.path.size();
  answer["visited"] = visited;
  answer["bound"] = longest.bound;
  if (longest.outcome == Outcome::found) {
    answer.summary =
        fmt::format("the longest {} visits {} of {}, {}", kind, visited,
                    counted(task.puzzle.board.open_count(), "cell"), span_text(longest.path, task));
  } else if (longest.outcome == Outcome::none) {
    answer.summary = fmt::format("no {}", kind);
    answer["reason"] = longest.reason;
  } else {
    answer.summary = fmt::format("unknown: the longest {} so far visits {}, and none more than {}",
                                 kind, counted(visited, "cell"), longest.bound);
  }
  answer.path = std::move(longest.path);
  return answer;
}

TourOptions tour_options(const Request& request) {
  const std::optional<int> symmetry = request.choice(
      "symmetry",
      {"none", "half-turn", "quarter-turn", "mirror", "flip", "diagonal", "antidiagonal"});
  return {request.seed(), static_cast<TourSymmetry>(symmetry.value_or(0))};
}

void answer_tour(const Request& request, Batch& batch) {
  const Ends ends(request);
  const bool longest = request.has("longest");
  const TourOptions options = longest ? TourOptions() : tour_options(request);
  batch.answer_each({Purpose::tour, chessboard}, [&](Task& task) {
    ends.apply(task);
    Answer answer = longest ? longest_answer(task) : tour_answer(task, options);
    if (task.draws && answer.path && !answer.path->empty()) {
      answer.scene = {task.puzzle, *answer.path, draw::PathKind::tour};
    }
    return answer;
  });
}

}  // namespace

Command tour_command() {
  return {
      .name = "tour",
      .summary = "visit every cell once, or prove that it cannot be done",
      .options = {from_option,
                  to_option,
                  {"longest", "", "visit as many cells as can be, if not all"},
                  {"symmetry", "none|half-turn|quarter-turn|mirror|flip|diagonal|antidiagonal",
                   "a tour whose lines have this symmetry", "a full tour, without --longest"},
                  {"seed", "S", "a different tour for each seed",
                   "a full tour, without --longest"}},
      .handler = answer_tour,
      .draws = Draws::paths,
  };
}

}  // namespace leaper::api
