#include "cli/headline.hpp"

#include <fmt/format.h>

#include "cli/grid_text.hpp"

namespace leaper::cli {

std::string headline(Style style, std::string_view words, const Puzzle& puzzle,
                     std::string_view reason) {
  return fmt::format("{} ({}){}{}\n", styled(style, words), rules_text(puzzle),
                     reason.empty() ? "" : ": ", reason);
}

std::string verdict_text(const Answer& answer) {
  if (answer.status == "unique") return headline(Style::good, "unique", answer.puzzle);
  const std::string_view words = answer.status == "multiple" ? "more than one solution"
                                 : answer.status == "none"   ? "no solution"
                                                             : "unknown: stopped before a proof";
  return headline(Style::bad, words, answer.puzzle, answer.text("reason"));
}

}  // namespace leaper::cli
