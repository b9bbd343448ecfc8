#pragma once

// Writes a grid in a random mix of the styles that people paste. It shares no code with the reader.

#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "leaper/puzzle.hpp"

#include "formats/reading.hpp"
#include "support/random.hpp"

namespace leaper::testing {

class Stylist {
 public:
  using Strings = std::vector<std::string>;
  using Matrix = std::vector<Strings>;

  explicit Stylist(Random& random) : random_(random) {}

  /// `puzzle.solution` must number every open cell.
  std::string write(const Puzzle& puzzle) {
    choose_style(puzzle);
    const Size size = puzzle.board.size();
    Strings lines;
    if (one_in(4)) {
      lines.push_back(pick({"Hidoku", "# Puzzle 12", "Daily puzzle: Monday", "No. 7 (hard)",
                            "Numbrix 2024-01-05", "My puzzle, by me"}));
    }
    if (one_in(4)) {
      lines.push_back(
          pick({fmt::format("{} {}", size.rows, size.cols), to_string(size),
                fmt::format("{} x {}", size.cols, size.rows), "SIZE: " + to_string(size)}));
    }
    if (one_in(6)) lines.push_back(pick({"[Problem]", "Puzzle:", "GRID"}));
    if (one_in(4)) lines.emplace_back();
    append(lines, laid_out(tokens(puzzle.board, puzzle.clues)));
    if (one_in(5) && layout_ != Layout::characters) {
      Clues all;
      for (const Cell cell : puzzle.solution) all.emplace(cell, all.size() + 1);
      append(lines, {"", pick({"[Solution]", "Solution:", "SOLUTION", "## Answer"})});
      append(lines, laid_out(tokens(puzzle.board, all)));
    }
    return saved(lines);
  }

  /// Whether the text leaves something to the evidence: a marker with two meanings, labels on one
  /// side only, or empty fields. Any other text has just one reading.
  bool may_be_ambiguous() const {
    const auto doubtful = [](const std::string& marker) {
      return contains(".xX", marker[0]) || marker == "-1";
    };
    const bool boxed = layout_ == Layout::ascii_box || layout_ == Layout::unicode_box;
    return (blank_.empty() && !(boxed && row_labels_.empty() && column_labels_.empty())) ||
           (doubtful(blank_) && doubtful(hole_)) || blank_[0] == '-' || blank_ == "x" ||
           row_labels_.empty() != column_labels_.empty();
  }

  /// The flags that the text needs.
  ReadOptions options;
  /// The blank and the hole, if they are not to be chosen from the usual ones.
  std::optional<std::pair<std::string, std::string>> markers;

 private:
  enum class Layout {
    spaces,
    separated,
    markdown,
    ascii_box,
    unicode_box,
    list,
    brackets,
    columns,
    characters
  };

  bool one_in(int n) { return random_.one_in(n); }
  std::string pick(const Strings& choices) { return random_.pick(choices); }
  static void append(Strings& lines, const Strings& more) {
    lines.insert(lines.end(), more.begin(), more.end());
  }

  /// Whether holes that are left out can be told from the others: each row and column has a cell.
  static bool has_outline(const Board& board) {
    std::set<int> rows;
    std::set<int> cols;
    for (const Cell cell : board.open_cells()) {
      rows.insert(cell.row);
      cols.insert(cell.col);
    }
    return std::ssize(rows) == board.rows() && std::ssize(cols) == board.cols();
  }

  /// The two layouts that take a flag have no labels, and their own markers.
  void choose_flagged_style(const Puzzle& puzzle) {
    const bool digits = std::all_of(puzzle.clues.begin(), puzzle.clues.end(),
                                    [](const auto& clue) { return clue.second < 10; });
    if (!digits && !has_outline(puzzle.board)) return;
    layout_ = digits ? Layout::characters : Layout::columns;
    row_labels_ = column_labels_ = "";
    digits_ = 1;
    blank_ = digits ? pick({"0", "0", ".", "o"}) : pick({"0", ".", "_", ".."});
    hole_ = digits ? pick({"#", "W"}) : " ";
    if (blank_ == "o") options.blanks = {blank_};
    if (hole_ != "#") options.holes = {hole_};
  }

  void choose_style(const Puzzle& puzzle) {
    layout_ = static_cast<Layout>(random_.below(7));
    separator_ = pick({",", ", ", ";", "\t", "|", " | "});
    const bool may_be_empty = layout_ != Layout::spaces && layout_ != Layout::list;
    blank_ = may_be_empty && one_in(3) ? ""
                                       : pick({".", ".", "..", "0", "00", "-", "--", "_", "__", "?",
                                               "???", "None", "-1", "x"});
    do {
      hole_ = pick({"#", "##", "X", "XXX", "*", "-1", "-2", "-99", "x", "."});
    } while (blank_ == hole_ || (blank_ == ".." && hole_ == ".") ||
             (blank_ == "x" && hole_[0] == 'X'));
    if (markers) std::tie(blank_, hole_) = *markers;
    digits_ = one_in(5) ? 3 : 1;
    const bool labelled = layout_ < Layout::list && one_in(3);
    row_labels_ = labelled ? pick({"1", "1", "0", "A", "r", "down", ""}) : "";
    column_labels_ = labelled ? pick({"1", "1", "0", "A", "a", "c", ""}) : "";
    quote_ = one_in(3) ? pick({"\"", "'"}) : "";
    variant_ = random_.below(6);
    if (one_in(4)) choose_flagged_style(puzzle);
  }

  static std::string label(const std::string& kind, int index, int count) {
    if (kind == "A" || kind == "a") return {static_cast<char>(kind[0] + index)};
    if (kind == "down") return std::to_string(count - index);
    return (kind == "r" || kind == "c" ? kind : "") + std::to_string(index + (kind == "0" ? 0 : 1));
  }

  Matrix tokens(const Board& board, const Clues& clues) const {
    Matrix matrix;
    if (!column_labels_.empty()) {
      Strings& heading = matrix.emplace_back(row_labels_.empty() ? 0 : 1);
      for (int col = 0; col < board.cols(); ++col)
        heading.push_back(label(column_labels_, col, board.cols()));
    }
    for (int row = 0; row < board.rows(); ++row) {
      Strings& cells = matrix.emplace_back();
      if (!row_labels_.empty()) cells.push_back(label(row_labels_, row, board.rows()));
      for (int col = 0; col < board.cols(); ++col) {
        const auto clue = clues.find({row, col});
        const std::string& marker = board.is_thief({row, col}) ? hole_ : blank_;
        cells.push_back(clue == clues.end() ? marker
                                            : fmt::format("{:0{}}", clue->second, digits_));
      }
    }
    return matrix;
  }

  static Strings joined(const Matrix& matrix, const std::string& cell_format,
                        const std::string& left, const std::string& between,
                        const std::string& right) {
    Strings lines;
    for (Strings row : matrix) {
      for (std::string& cell : row) cell = fmt::format(fmt::runtime(cell_format), cell);
      lines.push_back(fmt::format("{}{}{}", left, join(row, between), right));
    }
    return lines;
  }

  /// The labels stand inside the boxes or outside them, and a box is one line tall or three.
  Strings boxed(Matrix matrix, const std::string& bar, const std::string& stroke,
                const std::string& joint) const {
    const bool outside = variant_ % 2 == 0;
    const std::string margin = outside && !row_labels_.empty() ? "    " : "";
    Strings lines;
    if (outside && !column_labels_.empty()) {
      lines = joined({matrix.front()}, "{:>4}", "", "  ", "");
      matrix.erase(matrix.begin());
    }
    const std::size_t width = matrix.front().size() - (margin.empty() ? 0 : 1);
    const std::string rule =
        joined({Strings(width, stroke)}, "{0}{0}{0}{0}{0}", margin + joint, joint, joint)[0];
    const std::string filler = joined({Strings(width)}, "{:5}", margin + bar, bar, bar)[0];
    lines.push_back(rule);
    for (Strings& row : matrix) {
      const std::string before = margin.empty() ? "" : fmt::format("{:>3} ", row.front());
      if (!margin.empty()) row.erase(row.begin());
      const std::string line = joined({row}, "{:>4} ", before + bar, bar, bar)[0];
      append(lines, variant_ < 2 ? Strings{filler, line, filler, rule} : Strings{line, rule});
    }
    return lines;
  }

  Strings listed(const Matrix& matrix) const {
    Strings rows = joined(matrix, quote_ + "{}" + quote_, "[", ", ", "]");
    if (variant_ == 0) return {'[' + join(rows, ", ") + ']'};
    if (variant_ == 1) return rows;
    if (variant_ == 2) return joined({joined(matrix, "{}", "\"", " ", "\"")}, "{}", "[", ", ", "]");
    Strings lines{variant_ == 3 ? "[" : variant_ == 4 ? "puzzle = [" : "const cells = ["};
    for (const std::string& row : rows) lines.push_back("  " + row + ',');
    lines.emplace_back(variant_ == 5 ? "];" : variant_ == 4 ? "]." : "]");
    return lines;
  }

  Strings laid_out(Matrix matrix) const {
    if (layout_ == Layout::spaces)
      return joined(matrix, variant_ < 3 ? "{:>4}" : "{}", "", " ", "");
    if (layout_ == Layout::characters) return joined(matrix, "{}", "", "", "");
    if (layout_ == Layout::columns) {
      Strings lines =
          joined(matrix, std::array{"{:>3}", "{:<3}", "{:^3}"}.at(variant_ % 3), "", " ", "");
      for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
      return lines;
    }
    if (layout_ == Layout::separated)
      return joined(matrix, quote_ + "{}" + quote_, "", separator_, "");
    if (layout_ == Layout::ascii_box) return boxed(matrix, "|", "-", variant_ < 3 ? "+" : "-");
    if (layout_ == Layout::unicode_box) return boxed(matrix, "│", "─", "┼");
    if (layout_ == Layout::list) return listed(matrix);
    if (layout_ == Layout::brackets)
      return joined(matrix, "[{:>3}]", "", variant_ < 4 ? "" : " ", "");
    const std::size_t width = matrix.front().size();
    if (column_labels_.empty() && variant_ < 3) matrix.insert(matrix.begin(), Strings(width));
    Strings lines = joined(matrix, " {} ", "|", "|", "|");
    lines.insert(lines.begin() + 1, joined({Strings(width, variant_ % 3 == 0 ? ":-:" : "---")},
                                           variant_ % 2 == 0 ? "{}" : " {} ", "|", "|", "|")[0]);
    return lines;
  }

  std::string saved(Strings lines) {
    if (one_in(5)) {
      lines.insert(lines.begin(), "```text");
      lines.emplace_back("```");
    }
    const std::string indent = one_in(4) ? "    " : "";
    const std::string end = pick({"\n", "\n", "\r\n", "\n\n"});
    std::string text = indent + join(lines, end + indent) + (one_in(4) ? "" : end);
    const bool ascii = layout_ != Layout::unicode_box;
    if (ascii && one_in(10)) return as_utf16(text, one_in(2));
    if (one_in(10)) {
      Strings words;
      for (const std::string_view word : split_fields(text, ' ')) words.emplace_back(word);
      text = join(words, "\u00A0");
    }
    return one_in(10) ? "\uFEFF" + text : text;
  }

  Random& random_;
  Layout layout_ = Layout::spaces;
  std::string separator_;
  std::string blank_;
  std::string hole_;
  std::string quote_;
  std::string row_labels_;
  std::string column_labels_;
  int digits_ = 1;
  int variant_ = 0;
};

}  // namespace leaper::testing
