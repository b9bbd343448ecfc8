// The steps, each in a file of its own: take off the brackets, find the grid among the other lines,
// cut it into a table, crop the table's margins, and settle what its markers mean.

#include "formats/pasted_grid.hpp"

#include <fmt/core.h>

#include "formats/brackets.hpp"
#include "formats/cell_names.hpp"
#include "formats/margins.hpp"
#include "formats/strings.hpp"
#include "formats/surroundings.hpp"
#include "formats/unicode.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

/// Counts generously, and before any token is made.
void require_few_enough_cells(const Lines& lines) {
  std::size_t cells = 0;
  for (const Line& line : lines) {
    char before = ' ';
    for (const char c : line.text) {
      const bool parts = contains(",;|\t[({", c);
      cells += parts || (c != ' ' && contains(" \"'", before));
      before = c;
    }
    if (cells > 2 * max_listed_cells) {
      throw LineError(
          line.number,
          fmt::format(
              "the grid is past the limit of {} cells; larger ones must be plain obstacle maps",
              max_listed_cells));
    }
  }
}

/// Rows such as "..#." and "0010" have a character a cell. Two digits side by side could be one
/// clue, except in an obstacle map.
void space_out_compact_rows(Lines& lines, const GridContext& context) {
  const auto is_compact = [&](const Line& line) {
    const std::string_view text = trim(line.text, " \t\"',");
    if (context.options.purpose == Purpose::route && consists_of(text, "01")) return true;
    const auto two_digits = [](char a, char b) { return is_digit(a) && is_digit(b); };
    return consists_of(text, ".#xX*_?0123456789") &&
           std::adjacent_find(text.begin(), text.end(), two_digits) == text.end();
  };
  const auto first = std::find_if(lines.begin(), lines.end(), [](const Line& line) {
    return !trim(line.text).empty() && !contains_any(trim(line.text, " \t\"',"), " \t,;|") &&
           std::none_of(line.text.begin(), line.text.end(),
                        [](char c) { return is_letter(c) && !contains("xX", c); });
  });
  const auto spaced = [&](const Line& line) {
    return contains_any(line.text, ",;|\t")
               ? !contains_any(line.text, "\"'")
               : is_row(line.text, context.options) && contains(trim(line.text), ' ');
  };
  if (context.size && context.size->cols == 1) return;
  if (!std::all_of(first, lines.end(), is_compact) || std::any_of(first, lines.end(), spaced))
    return;
  if (std::count_if(lines.begin(), first, spaced) > 1) return;
  for (auto line = first; line != lines.end(); ++line) {
    std::string cells;
    for (const char c : trim(line->text, " \t\"',")) cells += {c, ' '};
    line->text = std::move(cells);
  }
}

bool is_solved(const Rows& rows) {
  const auto count = [&](Sense sense) {
    std::int64_t found = 0;
    for (const Row& row : rows) {
      found += std::count_if(row.tokens.begin(), row.tokens.end(),
                             [&](const Token& token) { return token.sense == sense; });
    }
    return found;
  };
  return count(Sense::number) > count(Sense::doubtful) && count(Sense::blank) == 0;
}

/// Whether `lower` repeats every clue of `upper`, and there is one.
bool repeats_clues(const Rows& upper, const Rows& lower) {
  bool any = false;
  for (std::size_t row = 0; row < upper.size(); ++row) {
    if (upper[row].width() != lower[row].width()) return false;
    for (int col = 0; col < upper[row].width(); ++col) {
      const Token& token = upper[row].tokens[col];
      if (token.sense == Sense::number && token != lower[row].tokens[col]) return false;
      any = any || token.sense == Sense::number;
    }
  }
  return any;
}

/// Empty lines mostly just space the rows out. But they may part a puzzle from its solution, which
/// is then taken off and its first line returned, or one puzzle from the next, which is an error.
std::optional<LineNumber> split_at_gap(Table& table, const GridContext& context) {
  const int height = static_cast<int>(table.rows.size());
  if (table.gaps.empty() || std::ssize(table.gaps) == height - 1) return std::nullopt;
  const int gap = table.gaps.back();
  const int block = height - gap;
  if (block < 2 || gap < block || (context.size && context.size->rows == height))
    return std::nullopt;
  const Rows upper(table.rows.begin() + gap - block, table.rows.begin() + gap);
  const Rows lower(table.rows.begin() + gap, table.rows.end());
  if (is_solved(lower) && repeats_clues(upper, lower)) {
    table.rows.resize(gap);
    return lower.front().line;
  }
  if (block >= usual_width(lower)) {
    throw LineError(lower.front().line,
                    "a second grid seems to begin here; put a line of === between puzzles, or give "
                    "--size if they are one");
  }
  return std::nullopt;
}

Grid grid_of(const Cells& cells) {
  if (!cells.markers.doubt.empty()) throw LineError(cells.rows.front().line, cells.markers.doubt);
  Grid grid{Board({static_cast<int>(cells.rows.size()), cells.rows.front().width()})};
  for (int row = 0; row < grid.board.rows(); ++row) {
    grid.lines.push_back(cells.rows[row].line);
    at_line(grid.lines.back(), [&] {
      for (int col = 0; col < grid.board.cols(); ++col) {
        const Token& token = cells.rows[row].tokens[col];
        const auto settled = cells.markers.meanings.find(token.text);
        const Sense sense = settled == cells.markers.meanings.end() ? token.sense : settled->second;
        if (sense != Sense::blank) grid.put({row, col}, sense == Sense::hole ? "#" : token.text);
      }
    });
  }
  return grid;
}

GridContext context_of(const Draft& draft, const ReadOptions& options) {
  return {options, stated_size(draft, options),
          !options.in_progress && !has_waypoints(draft, options)};
}

Excerpt excerpt_of(Lines lines, const GridContext& context) {
  for (Line& line : lines) line.text = plain_characters(line.text);
  require_few_enough_cells(lines);
  lines = without_brackets(lines);
  while (!lines.empty() && trim(lines.back().text, " ").empty()) lines.pop_back();
  space_out_compact_rows(lines, context);
  return find_grid(lines, context.options);
}

/// The lines as the file has them, before their characters were made plain.
Lines as_written(Lines plain, const Lines& lines) {
  for (Line& line : plain) {
    line = *std::partition_point(lines.begin(), lines.end(),
                                 [&](const Line& other) { return other.number < line.number; });
  }
  return plain;
}

}  // namespace

void set_aside(const Lines& above, const Lines& below, Draft& draft) {
  Lines unread = above;
  if (!above.empty() && !draft.fields.contains(Key::title)) {
    const std::string_view title = trim(above.front().text, " \t#*,;|\"");
    draft.imply(Key::title, title);
    draft.notes.push_back(
        fmt::format("took line {}, {}, as the title", above.front().number, in_quotes(title)));
    unread.erase(unread.begin());
  }
  unread.insert(unread.end(), below.begin(), below.end());
  if (unread.empty()) return;
  draft.notes.push_back(
      fmt::format("skipped the text on line {}, {}{}", unread.front().number,
                  in_quotes(trim(unread.front().text)),
                  unread.size() > 1 ? fmt::format(", and on {} more", unread.size() - 1) : ""));
}

void read_pasted_grid(const Lines& lines, const ReadOptions& options, Draft& draft) {
  const GridContext context = context_of(draft, options);
  const Excerpt excerpt = excerpt_of(lines, context);
  Table table = read_table(excerpt.grid, options);
  if (table.rows.empty()) {
    if (excerpt.above.empty()) return;
    const Line& text = excerpt.above.back();
    require_cells({loose_tokens(text.text, options), text.number});
    throw LineError(text.number, "the puzzle has no grid");
  }
  // A spreadsheet pads its title with separators, and an empty row after it is likely a margin.
  table.heading_set_off |= !excerpt.above.empty() && filled(table.rows.front().tokens).empty() &&
                           contains(",;\t", excerpt.above.back().text.back());
  std::optional<Size> size_line;
  if (const auto& line = excerpt.size_line) {
    size_line = at_line(line->number, [&] { return parse_size(line->text); });
  }
  const std::optional<LineNumber> solution_line = split_at_gap(table, context);
  const Cells cells = cut_margins(std::move(table), context, size_line);
  draft.grid = grid_of(cells);

  set_aside(as_written(excerpt.above, lines), as_written(excerpt.below, lines), draft);
  if (!cells.left_out.empty()) {
    draft.notes.push_back(fmt::format("read a grid of {} without {}",
                                      to_string(draft.grid->board.size()),
                                      join(cells.left_out, " and ")));
  }
  if (!cells.markers.note.empty()) draft.notes.push_back("read " + cells.markers.note);
  if (solution_line) {
    Lines solution = lines;
    std::erase_if(solution, [&](const Line& line) { return line.number < *solution_line; });
    draft.notes.push_back(fmt::format("took the grid on line {} as the solution", *solution_line));
    read_pasted_solution(solution, draft.grid->board.size(), options, draft);
  }
}

void read_matrix(const Lines& rows, const ReadOptions& options, Draft& draft) {
  require_few_enough_cells(rows);
  Cells cells;
  Census census;
  for (const Line& line : rows) {
    const Row& row = cells.rows.emplace_back(Row{loose_tokens(line.text, options), line.number});
    require_cells(row);
    require_width(row.line, row.tokens.size(), cells.rows.front().tokens.size());
    for (const Token& token : row.tokens) census.add(token);
  }
  cells.markers = census.settle(context_of(draft, options));
  draft.grid = grid_of(cells);
  if (!cells.markers.note.empty()) draft.notes.push_back("read " + cells.markers.note);
}

void read_pasted_solution(const Lines& lines, Size size, const ReadOptions& options, Draft& draft) {
  // Only the numbers of a solution are kept, so its markers need no settling.
  const ReadOptions numbers_only{.blanks = options.blanks, .holes = options.holes};
  const GridContext context{numbers_only, size, false};
  try {
    Table table = read_table(excerpt_of(lines, context).grid, numbers_only);
    if (table.rows.empty()) throw Error("it has no rows");
    Cells cells = cut_margins(std::move(table), context, std::nullopt);
    for (Row& row : cells.rows) {
      for (Token& token : row.tokens) {
        if (token.sense != Sense::number) token.sense = Sense::blank;
      }
    }
    cells.markers = {};
    draft.solution = grid_of(cells);
  } catch (const Error& error) {
    draft.ignore_solution(error.what());
  }
}

}  // namespace leaper
