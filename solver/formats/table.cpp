#include "formats/table.hpp"

#include <set>
#include <utility>

#include "formats/boxes.hpp"
#include "formats/labels.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// How the lines of one table part their cells.
struct Style {
  char separator = ' ';
  /// Bars stand round the rows as well as between the cells.
  bool framed = false;
};

/// The separator that binds tightest among those that most lines have.
char separator_of(const std::vector<std::string_view>& lines) {
  for (const char separator : {'|', ';', ',', '\t'}) {
    const auto parts_cells = [&](std::string_view line) {
      // A semicolon at the end of a row, or a tab before it, parts nothing.
      const bool ends_row = separator == ';' && line.find(';') == trim(line).size() - 1 &&
                            contains_any(trim(line), " ,");
      return contains(line, separator) && !ends_row;
    };
    if (2 * std::count_if(lines.begin(), lines.end(), parts_cells) >= std::ssize(lines)) {
      return separator;
    }
  }
  return ' ';
}

Style style_of(const std::vector<std::string_view>& lines, bool ruled) {
  Style style{separator_of(lines)};
  const auto all_barred = [&](const auto& holds) {
    return std::all_of(lines.begin(), lines.end(), [&](std::string_view line) {
      return !contains(line, '|') || holds(trim(line));
    });
  };
  style.framed = style.separator == '|' &&
                 all_barred([](std::string_view line) { return line.ends_with('|'); }) &&
                 (ruled || all_barred([](std::string_view line) {
                    return line.starts_with('|') || line.ends_with(" |");
                  }));
  return style;
}

class Cutter {
 public:
  Cutter(Style style, const ReadOptions& options) : style_(style), options_(options) {}

  bool is_outside(std::string_view line) const { return !contains(line, style_.separator); }

  /// A field with several cells in it shows that the separator only groups them.
  std::vector<Token> cut(std::string_view line) const {
    if (style_.separator == ' ' || is_outside(line)) return loose_tokens(line, options_);
    std::vector<std::string_view> fields = split_fields(line, style_.separator);
    if (style_.framed) fields.pop_back();
    std::vector<Token> tokens;
    for (const std::string_view field : fields) {
      const std::vector<Token> cells = loose_tokens(field, options_);
      if (cells.size() == 2 && is_label(read_token(field, options_))) {
        tokens.push_back(read_token(field, options_));
      } else if (cells.size() > 1) {
        return cut_grouped(line, fields.front());
      } else {
        tokens.push_back(cells.empty() ? read_token("", options_) : cells.front());
      }
    }
    return tokens;
  }

 private:
  std::vector<Token> cut_grouped(std::string_view line, std::string_view first_field) const {
    std::vector<Token> tokens = loose_tokens(line, options_);
    const bool inner_separator = style_.separator == '|' && contains_any(line, ",;");
    if (inner_separator && trim(first_field).empty()) {
      tokens = Cutter({contains(line, ',') ? ',' : ';'}, options_).cut(trim(line, " \t|"));
    }
    if (style_.framed && trim(first_field).empty())
      tokens.insert(tokens.begin(), Token{"", Sense::blank});
    return tokens;
  }

  Style style_;
  const ReadOptions& options_;
};

/// Where blanks have a marker of their own, empty fields that only indent, align or end the rows
/// are no cells.
void drop_padding(Rows& rows) {
  bool marks_blanks = false;
  std::set<std::size_t> widths;
  std::set<std::size_t> filled_widths;
  std::set<std::vector<bool>> patterns;
  for (const Row& row : rows) {
    const std::vector<Token> tokens = filled(row.tokens);
    const bool at_edge = &row == &rows.front() || &row == &rows.back();
    const bool size_line = &row == &rows.front() && tokens.size() <= 2 && row.width() > 3;
    if (tokens.empty() || size_line || (at_edge && is_label_run(tokens))) continue;
    std::vector<bool> pattern;
    for (const Token& token : row.tokens) pattern.push_back(token.is_empty());
    patterns.insert(std::move(pattern));
    widths.insert(row.tokens.size());
    filled_widths.insert(tokens.size());
    // The first token may be a row label that counts from 0.
    marks_blanks |= std::any_of(tokens.begin() + 1, tokens.end(), [](const Token& token) {
      return token.sense == Sense::blank || token.text == ".";
    });
  }
  if (!marks_blanks || filled_widths.size() != 1) return;
  if (widths.size() == 1 && patterns.size() > 1) return;
  for (Row& row : rows) row.tokens = filled(row.tokens);
  std::erase_if(rows, [](const Row& row) { return row.tokens.empty(); });
}

/// What stands before the frame is a column of labels, or nothing.
void open_frame(Table& table, const std::set<LineNumber>& outside) {
  table.first_column_outside =
      std::any_of(table.rows.begin(), table.rows.end(), [&](const Row& row) {
        return !outside.contains(row.line) && !row.tokens.front().is_empty();
      });
  for (Row& row : table.rows) {
    if (!table.first_column_outside && !outside.contains(row.line))
      row.tokens.erase(row.tokens.begin());
  }
}

}  // namespace

Table read_table(const Lines& lines, const ReadOptions& options) {
  const std::vector<bool> rules = find_rules(lines, options);
  std::vector<std::string_view> texts;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!rules[i] && !trim(lines[i].text).empty()) texts.emplace_back(lines[i].text);
  }
  const Style style = style_of(texts, std::count(rules.begin(), rules.end(), true) > 0);
  const Cutter cutter(style, options);

  std::vector<Rows> bands(1);
  std::set<LineNumber> outside;
  std::set<LineNumber> after_gap;
  bool gap = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    Row row{rules[i] ? std::vector<Token>() : cutter.cut(line.text), line.number};
    if (rules[i]) bands.emplace_back();
    if (row.tokens.empty()) {
      gap = gap || !rules[i];
      continue;
    }
    if (std::exchange(gap, false)) after_gap.insert(line.number);
    if (style.separator == '|' && cutter.is_outside(line.text)) outside.insert(line.number);
    bands.back().push_back(std::move(row));
  }

  Table table;
  std::erase_if(bands, [](const Rows& band) { return band.empty(); });
  table.heading_set_off = bands.size() == 2 && bands[0].size() == 1 && bands[1].size() > 1;
  table.rows = rows_of_bands(std::move(bands));
  if (table.rows.empty()) return table;
  table.heading_outside = outside.contains(table.rows.front().line);
  if (style.framed) open_frame(table, outside);
  drop_padding(table.rows);
  for (int row = 1; row < std::ssize(table.rows); ++row) {
    if (after_gap.contains(table.rows[row].line)) table.gaps.push_back(row);
  }
  return table;
}

}  // namespace leaper
