#include "cli/explanation.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/givens.hpp"
#include "cli/grid_text.hpp"
#include "design/wording.hpp"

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
  Puzzle numbered = why.puzzle;  // A suggested number is a place on the path.
  numbered.waypoints = false;
  return fmt::format("{}\nTo make it unique, add {}{}.\n", text,
                     why.puzzle.waypoints ? "waypoints where the path has " : "",
                     designing::givens_text(why["suggested"], numbered));
}

std::string conflict_text(const Answer& why) {
  const Json& conflict = why["conflict"];
  const std::string givens = designing::givens_text(conflict, why.puzzle);
  if (conflict.empty()) return "No path covers this board, whatever the clues.\n";
  if (conflict.size() == 1) return fmt::format("No path can have {}.\n", givens);
  return fmt::format("These conflict: {}.\n{}", givens,
                     why["conflict_is_minimal"]
                         ? "Without any one of them, the others can stand together.\n"
                         : "");
}

std::string none_text(const Answer& why) {
  // A longer conflict tells a person less than the mend does.
  constexpr std::size_t longest_conflict_beside_mend = 4;
  const std::string mend = why.text("mend");
  if (mend.empty()) return conflict_text(why);
  const std::size_t size = why["conflict"].size();
  return mend + '\n' + (size > 0 && size <= longest_conflict_beside_mend ? conflict_text(why) : "");
}

std::string unique_text(const Answer& why) {
  std::string text;
  if (const auto idle = why["idle_arrows"].get<Path>(); !idle.empty()) {
    text = fmt::format("The solution does not need {}.\n", designing::arrows_text(idle));
  }
  if (why["redundant"].empty()) {
    return why["explained"] ? text + "It is minimal: no clue can go.\n" : text;
  }
  return fmt::format("{}Redundant, though perhaps not all at once: {}.\n", text,
                     designing::givens_text(why["redundant"], why.puzzle));
}

}  // namespace

std::string explanation_text(const Answer& answer) {
  const std::string text = answer.has("in_doubt")    ? multiple_text(answer)
                           : answer.has("conflict")  ? none_text(answer)
                           : answer.has("redundant") ? unique_text(answer)
                                                     : "";
  const bool is_enough = answer["explained"] || !answer.text("mend").empty();
  return is_enough ? text : text + "Stopped before the explanation was complete.\n";
}

}  // namespace leaper::cli
