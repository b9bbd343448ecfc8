#include "formats/paste/surroundings.hpp"

#include "formats/paste/labels.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// A shorter run of letters is likelier a slip or a label than a word of a title.
constexpr int shortest_word = 3;

bool is_prose(const PastedToken& token) {
  const auto is_wordy = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  return !token.is_cell() &&
         std::count_if(token.text.begin(), token.text.end(), is_wordy) >= shortest_word;
}

/// Such as #REF! and #DIV/0!.
bool is_spreadsheet_error(const PastedToken& token) {
  return token.text.starts_with('#') && contains("!?", token.text.back());
}

/// How many fields the line has, if `separator` parts them.
std::ptrdiff_t fields_in(std::string_view line, char separator) {
  return std::count(line.begin(), line.end(), separator) + 1;
}

/// Whether a line beside a grid was meant as a part of it. `row` is a row of the grid.
bool belongs(std::string_view line, std::string_view row, const ReadOptions& options) {
  const std::vector<PastedToken> tokens = loose_tokens(line, options);
  if (is_strokes(line) || is_label_run(tokens)) return true;
  if (tokens.size() > 1 && tokens[0].text == "#" && is_prose(tokens[1])) return false;  // Markdown.
  const auto count = std::ssize(tokens);
  const auto cells =
      std::count_if(tokens.begin(), tokens.end(), [](const PastedToken& t) { return t.is_cell(); });
  const bool prose = std::any_of(tokens.begin(), tokens.end(), is_prose);
  const bool opens_with_prose = prose && is_prose(tokens.front());
  for (const char separator : {'|', ';', ',', '\t'}) {
    // A spreadsheet pads a title with empty fields, so there only prose tells it from a row.
    if (contains(line, separator) && fields_in(line, separator) == fields_in(row, separator)) {
      const std::vector<PastedToken> rest =
          loose_tokens(line.substr(line.find(separator)), options);
      const bool only_cells_follow = !rest.empty() && all_cells(rest);
      return !prose || (cells > 0 && !opens_with_prose) || only_cells_follow ||
             2 * cells > count + 1 || is_spreadsheet_error(tokens.front());
    }
  }
  const auto width = std::ssize(loose_tokens(row, options));
  if (count == width && !contains_any(row, "|;,")) return !prose || 2 * cells > count;
  return 2 * cells > count && (!prose || (count >= width - 1 && !opens_with_prose));
}

/// Whether a line just below a grid is a row of empty fields with one slip in it, such as ",six,,"
/// or ",about 6,,". A remark starts in the first field, or is longer.
bool is_sparse_row(std::string_view line, std::string_view row, const ReadOptions& options) {
  line = trim(line, " ");
  if (line.empty() || !contains(",;\t", line[0])) return false;
  const std::vector<PastedToken> tokens = loose_tokens(line, options);
  const auto is_clue = [](const PastedToken& token) {
    return token.sense == Sense::number && token.text.size() < 4;
  };
  return fields_in(line, line[0]) == fields_in(row, line[0]) &&
         (tokens.size() == 1 ||
          (tokens.size() == 2 && std::any_of(tokens.begin(), tokens.end(), is_clue)));
}

}  // namespace

bool is_size_line(std::string_view line) {
  line = trim(line, " \t,;");
  if (contains(line, '\t') || take_digits(line).empty()) return false;
  line = trim(line);
  return !line.empty() && contains("xX", line.front()) && is_digits(trim(line.substr(1)));
}

bool is_strokes(std::string_view line) {
  return consists_of(line, "-=+|_:~ \t") && contains_any(line, "-=_~");
}

bool has_empty_field(std::string_view line) {
  const std::size_t at = line.find_first_of(",;|\t");
  if (at == std::string_view::npos) return false;
  const std::vector<std::string_view> fields = split_fields(trim(line, " |"), line[at]);
  return std::any_of(fields.begin(), fields.end() - 1,
                     [](std::string_view field) { return trim(field).empty(); }) ||
         (line[at] == '|' && std::count(line.begin(), line.end(), '|') > std::ssize(fields) + 1);
}

bool is_row(std::string_view line, const ReadOptions& options) {
  std::vector<PastedToken> tokens = loose_tokens(line, options);
  if (tokens.empty()) return contains_any(line, ",;|\"'");
  if (tokens.size() > 1 && is_label(tokens.back())) tokens.pop_back();
  if (tokens.size() > 1 && is_label(tokens.front())) tokens.erase(tokens.begin());
  const bool lone_label = contains_any(line, ",;|\t") && tokens.size() == 1 && is_label(tokens[0]);
  return all_cells(tokens) || lone_label;
}

Excerpt find_grid(const TextLines& lines, const ReadOptions& options) {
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
    const std::vector<PastedToken> tokens = loose_tokens(size_line->text, options);
    const bool row = tokens.size() == 3 && !is_named(" ", options) && tokens[0] != tokens[2] &&
                     !contains_any(lines.back().text, "|,;\t") &&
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
    const std::string_view row = (last - 1)->text;
    const auto joins = [&](const Line& line) {
      return is_gap(line) || belongs(line.text, row, options);
    };
    while (first != from && joins(*(first - 1))) --first;
    if (last != lines.end() && is_sparse_row(last->text, row, options)) ++last;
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
