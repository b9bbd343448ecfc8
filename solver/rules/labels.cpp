#include "rules/labels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"
#include "support/graphemes.hpp"

namespace leaper {
namespace {

constexpr std::size_t longest_label = 32;
// A letter may carry any number of accents.
constexpr std::size_t most_label_bytes = 16 * longest_label;

/// What is wrong with a label, or nothing.
std::string label_fault(std::string_view label) {
  std::string too_long = fmt::format("is past the limit of {} letters", longest_label);
  if (label.size() > most_label_bytes) return too_long;
  const std::vector<Grapheme> letters = graphemes(label);
  if (letters.size() > longest_label) return too_long;
  const auto count = [&](Grapheme::Kind kind) {
    return std::ranges::count(letters, kind, &Grapheme::kind);
  };
  if (count(Grapheme::Kind::space) > 0) return "has a space or a control code in it";
  if (count(Grapheme::Kind::invisible) == std::ssize(letters)) return "has nothing to show";
  return label == "." || label == "#" ? "stands for a cell without a label" : "";
}

std::size_t length_of(std::string_view label) {
  return graphemes(shown_label(label)).size();
}

}  // namespace

void validate_labels(const Puzzle& puzzle) {
  for (const auto& [cell, label] : puzzle.labels) {
    const std::string fault =
        puzzle.board.is_open(cell) ? label_fault(label) : "is not on an open cell";
    if (fault.empty()) continue;
    throw Error(fmt::format("the label at {} {}", to_string(cell), fault));
  }
  for (std::size_t at = 0; at < puzzle.spells.size(); ++at) {
    const std::string fault = label_fault(puzzle.spells[at]);
    if (!fault.empty()) throw Error(fmt::format("label {} of 'spells' {}", at + 1, fault));
  }
}

std::optional<std::string> wrong_text_length(const Puzzle& puzzle) {
  const std::int64_t cells = puzzle.board.open_count();
  if (puzzle.spells.empty() || std::ssize(puzzle.spells) == cells) return std::nullopt;
  const auto is_long = [](const std::string& label) { return length_of(label) > 1; };
  const bool in_words = label_gap(puzzle).empty() && std::ranges::any_of(puzzle.spells, is_long);
  return fmt::format("'spells' lists {}, but the board has {}{}",
                     counted(puzzle.spells.size(), "label"), counted(cells, "open cell"),
                     in_words ? "; list the letters one by one, as in 'spells: t o b e'" : "");
}

std::string_view label_gap(const Puzzle& puzzle) {
  const auto is_letter = [](const auto& entry) { return length_of(entry.second) == 1; };
  return std::all_of(puzzle.labels.begin(), puzzle.labels.end(), is_letter) ? "" : " ";
}

std::string reading_of(const Puzzle& puzzle, const Path& path) {
  if (puzzle.labels.empty()) return "";
  std::vector<std::string> labels;
  for (const Cell cell : path) {
    const auto label = puzzle.labels.find(cell);
    if (label != puzzle.labels.end()) labels.push_back(shown_label(label->second));
  }
  return joined(labels, label_gap(puzzle));
}

std::string shown_label(std::string_view label) {
  std::string shown;
  for (const Grapheme& grapheme : graphemes(label)) {
    if (grapheme.kind != Grapheme::Kind::invisible) shown += grapheme.text;
  }
  return shown;
}

}  // namespace leaper
