#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "design/spelling.hpp"
#include "support/graphemes.hpp"

namespace leaper::designing {
namespace {

// Far more than the longest text needs.
constexpr std::size_t most_text_bytes = 100 * longest_text;

bool is_apostrophe(const Grapheme& grapheme) {
  return grapheme.text == "'" || grapheme.text == "’";
}

/// To Unicode a bar is a symbol, but people part syllables with it.
bool takes_cell(const Grapheme& grapheme) {
  return grapheme.kind == Grapheme::Kind::letter && grapheme.text != "|";
}

}  // namespace

SplitText split_text(std::string_view text, bool in_syllables) {
  const auto refuse_length = [] {
    throw Error(fmt::format("the text is past the limit of {} letters or syllables", longest_text));
  };
  if (text.size() > most_text_bytes) refuse_length();
  const std::vector<Grapheme> all = graphemes(text);
  const bool in_capitals = std::ranges::none_of(all, &Grapheme::is_small);
  SplitText split;
  bool is_open = false;  // Whether the last label may grow.
  for (const Grapheme& grapheme : all) {
    const bool is_mark = grapheme.text == "\u00ad";  // A soft hyphen.
    if (grapheme.kind == Grapheme::Kind::invisible && !is_mark) continue;
    if (takes_cell(grapheme) || (is_open && is_apostrophe(grapheme))) {
      if (!std::exchange(is_open, in_syllables)) split.labels.emplace_back();
      split.labels.back() += in_capitals ? grapheme.text : in_small_letters(grapheme.text);
      continue;
    }
    is_open = false;
    const bool is_told = std::ranges::count(split.left_out, grapheme.text) > 0;
    if (grapheme.kind != Grapheme::Kind::space && !is_mark && !is_told)
      split.left_out.push_back(grapheme.text);
  }
  if (split.labels.empty()) throw Error("the text has no letters");
  if (std::ssize(split.labels) > longest_text) refuse_length();
  return split;
}

}  // namespace leaper::designing
