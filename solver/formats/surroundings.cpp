#include "formats/surroundings.hpp"

#include "formats/labels.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// A shorter run of letters is likelier a slip or a label than a word of a title.
constexpr int shortest_word = 3;

bool is_prose(const Token& token) {
  const auto is_wordy = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  return !token.is_cell() &&
         std::count_if(token.text.begin(), token.text.end(), is_wordy) > shortest_word - 1;
}

bool is_size_line(std::string_view line) {
  line = trim(line, " \t,;");
  if (take_digits(line).empty()) return false;
  line = trim(line);
  return !line.empty() && contains("xX", line.front()) && is_digits(trim(line.substr(1)));
}

/// Whether a line beside a grid, whose rows have `width` tokens, was meant as a part of it.
bool belongs(std::string_view line, const Line& neighbour, int width, const ReadOptions& options) {
  const std::vector<Token> tokens = loose_tokens(line, options);
  const auto count = std::ssize(tokens);
  const auto cells =
      std::count_if(tokens.begin(), tokens.end(), [](const Token& t) { return t.is_cell(); });
  const bool prose = std::any_of(tokens.begin(), tokens.end(), is_prose);
  if (is_strokes(line) || is_label_run(tokens)) return true;
  for (const char separator : {'|', ';', ',', '\t'}) {
    const auto fields = std::count(line.begin(), line.end(), separator);
    const bool alike =
        fields > 0 && fields == std::count(neighbour.text.begin(), neighbour.text.end(), separator);
    // A spreadsheet pads a title with empty fields, so there only prose tells it from a row.
    if (alike && !tokens.empty() &&
        (!prose || (cells > 0 && !is_prose(tokens.front()) && tokens.front().text != "#")))
      return true;
  }
  if (count == width) return !prose || 2 * cells > count;
  return 2 * cells > count && (!prose || (count >= width - 1 && !is_prose(tokens.front())));
}

}  // namespace

bool is_strokes(std::string_view line) {
  return consists_of(line, "-=+|_:~ \t") && contains_any(line, "-=_~");
}

bool is_row(std::string_view line, const ReadOptions& options) {
  std::vector<Token> tokens = loose_tokens(line, options);
  if (tokens.empty()) return contains_any(line, ",;|");
  if (tokens.size() > 1 && is_label(tokens.back())) tokens.pop_back();
  if (tokens.size() > 1 && is_label(tokens.front())) tokens.erase(tokens.begin());
  const bool lone_label = contains_any(line, ",;|\t") && tokens.size() == 1 && is_label(tokens[0]);
  return all_cells(tokens) || lone_label;
}

Excerpt find_grid(const Lines& lines, const ReadOptions& options) {
  const auto holds_cells = [&](const Line& line) {
    return is_row(line.text, options) && !is_strokes(line.text);
  };
  const auto is_gap = [](const Line& line) { return trim(line.text).empty(); };
  Excerpt excerpt;
  auto from = lines.begin();
  const auto size_line = std::find_if(lines.begin(), lines.end(), [&](const Line& line) {
    return is_size_line(line.text) || holds_cells(line);
  });
  // "8 x 8" could be a row of three cells, but its clues would repeat.
  if (size_line != lines.end() && is_size_line(size_line->text)) {
    const std::vector<Token> tokens = loose_tokens(size_line->text, options);
    const bool row = tokens.size() == 3 && tokens[0] != tokens[2] &&
                     loose_tokens(lines.back().text, options).size() == 3;
    if (!row) {
      excerpt.size_line = Line{std::string(trim(size_line->text, " \t,;")), size_line->number};
      from = size_line + 1;
    }
  }
  auto first = std::find_if(from, lines.end(), holds_cells);
  auto last = std::find_if(lines.rbegin(), std::make_reverse_iterator(first), holds_cells).base();
  if (first == lines.end()) {
    first = std::find_if(from, lines.end(), [](const Line& line) { return is_strokes(line.text); });
    last = first == lines.end() ? first : first + 1;
  }
  if (first != lines.end()) {
    const Line& sample = *(last - 1);
    const int width = static_cast<int>(loose_tokens(sample.text, options).size());
    const auto joins = [&](const Line& line) {
      return is_gap(line) || belongs(line.text, sample, width, options);
    };
    while (first != from && joins(*(first - 1))) --first;
    while (last != lines.end() && joins(*last)) ++last;
  }
  const auto is_text = [&](const Line& line) {
    return !is_gap(line) && !is_strokes(line.text) && !(excerpt.size_line && &line == &*size_line);
  };
  std::copy_if(lines.begin(), first, std::back_inserter(excerpt.above), is_text);
  excerpt.grid.assign(first, last);
  std::copy_if(last, lines.end(), std::back_inserter(excerpt.below), is_text);
  return excerpt;
}

}  // namespace leaper
