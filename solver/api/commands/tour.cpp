#include "leaper/tour.hpp"

#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "api/travel.hpp"

namespace leaper::api {
namespace {

void answer_tour(const Request& request, Batch& batch) {
  batch.answer_each({Purpose::tour, chessboard}, [&](Task& task) {
    apply_ends(request, task);
    PathResult tour = find_tour(task.puzzle, task.limits);
    Answer answer{.status = std::string(to_string(tour.outcome))};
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
  };
}

}  // namespace leaper::api
