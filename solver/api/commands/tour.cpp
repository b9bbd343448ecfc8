#include "leaper/tour.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/travel.hpp"

namespace leaper::api {
namespace {

void answer_tour(const Request& request, Batch& batch) {
  const Ends ends(request);
  batch.answer_each({Purpose::tour, chessboard}, [&](Task& task) {
    ends.apply(task);
    PathResult tour = find_tour(task.puzzle, task.limits);
    Answer answer{.status = std::string(to_string(tour.outcome))};
    answer.summary =
        tour.outcome == Outcome::none ? "no tour" : "unknown: stopped before a tour or a proof";
    if (tour.outcome == Outcome::found) {
      answer.summary = fmt::format("a tour from {} to {}", cell_name(tour.path.front(), task),
                                   cell_name(tour.path.back(), task));
      if (task.draws) answer.scene = {task.puzzle, tour.path, draw::PathKind::tour};
    }
    if (tour.outcome != Outcome::unknown) answer.path = std::move(tour.path);
    if (tour.outcome == Outcome::none) answer["reason"] = tour.reason;
    return answer;
  });
}

}  // namespace

Command tour_command() {
  return {
      .name = "tour",
      .summary = "visit every cell once, or prove that it cannot be done",
      .options = {from_option, to_option},
      .handler = answer_tour,
      .draws = Draws::paths,
  };
}

}  // namespace leaper::api
