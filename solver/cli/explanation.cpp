#include "cli/explanation.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/givens.hpp"
#include "cli/grid_text.hpp"

namespace leaper::cli {
namespace {

std::string multiple_text(const Answer& why) {
  const std::string_view bound = why["count_is_exact"] ? "" : "at least ";
  const auto in_doubt = why["in_doubt"].get<std::set<Cell>>();
  std::string text =
      fmt::format("It has {0}{1} solutions, and {0}these {2} cells are in doubt.\n\n{3}", bound,
                  why["solution_count"].get<std::uint64_t>(), in_doubt.size(),
                  grid_text(why.puzzle, Clues{}, in_doubt));
  if (why["suggested"].empty()) return text;
  return fmt::format("{}\nTo make it unique, add {}.\n", text,
                     api::additions_text(why["suggested"], why.puzzle));
}

std::string none_text(const Answer& why) {
  const Json& conflict = why["conflict"];
  if (conflict.empty()) return "No path covers this board, whatever the clues.\n";
  if (conflict.size() == 1)
    return fmt::format("No path can have {}.\n", api::givens_text(conflict));
  return fmt::format(
      "These conflict: {}.\n{}", api::givens_text(conflict),
      why["explained"] ? "Without any one of them, the others can stand together.\n" : "");
}

std::string unique_text(const Answer& why) {
  if (why["redundant"].empty()) return why["explained"] ? "It is minimal: no clue can go.\n" : "";
  return fmt::format("Redundant, though perhaps not all at once: {}.\n",
                     api::givens_text(why["redundant"]));
}

}  // namespace

std::string explanation_text(const Answer& answer) {
  const std::string text = answer.has("in_doubt")    ? multiple_text(answer)
                           : answer.has("conflict")  ? none_text(answer)
                           : answer.has("redundant") ? unique_text(answer)
                                                     : "";
  return answer["explained"] ? text : text + "Stopped before the explanation was complete.\n";
}

}  // namespace leaper::cli
