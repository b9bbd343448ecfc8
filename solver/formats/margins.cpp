// A first row of 1 2 3 4 may be labels or clues, and an empty one a margin or blanks. So every way
// to crop the table is tried. A crop is possible if it leaves cells alone, of the stated size, with
// clues that neither repeat nor exceed the board. If several are, one must be far likelier than the
// rest, or the table is refused: a label never becomes a clue on a guess.

#include "formats/margins.hpp"

#include <fmt/core.h>

#include "formats/grid.hpp"
#include "formats/labels.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// A square board and a largest clue that fills it are a point each. One of them can be chance.
constexpr int winning_lead = 2;
/// Clues 1 2 3 along an edge are common, so with no other sign labels must run further.
constexpr int shortest_bare_run = 4;
/// A spreadsheet's table seldom starts further from the corner, and each more multiplies the crops.
constexpr int widest_margin = 2;

/// The rows from `top` and the columns from `left`, up to but not including the others.
struct Crop {
  int top = 0;
  int bottom = 0;
  int left = 0;
  int right = 0;
  int likelihood = 0;
  MarkerReading markers;
  std::vector<std::string> left_out;

  Size size() const { return {bottom - top, right - left}; }
};

bool all_empty(const std::vector<Token>& tokens) {
  return filled(tokens).empty();
}

/// The size that a row of one or two numbers would state.
std::optional<Size> size_in(const Row& row) {
  const std::vector<Token> tokens = filled(row.tokens);
  if (tokens.empty() || tokens.size() > 2) return std::nullopt;
  if (!std::equal(tokens.begin(), tokens.end(), row.tokens.begin())) return std::nullopt;
  const auto rows = to_number(tokens.front().text);
  const auto cols = to_number(tokens.back().text);
  return rows && cols ? std::optional(Size{*rows, *cols}) : std::nullopt;
}

bool same_either_way(Size a, Size b) {
  return a == b || a == Size{b.cols, b.rows};
}

class Cropper {
 public:
  Cropper(Table table, const GridContext& context, std::optional<Size> either_way)
      : table_(std::move(table)), rows_(table_.rows), context_(context), either_way_(either_way) {}

  Cells cut() {
    peel_short_rows();
    std::vector<Crop> crops = all_crops();
    if (crops.empty()) refuse();
    Crop best = choose(std::move(crops));
    Cells cells{{}, std::move(best.markers), std::move(left_out_)};
    for (int row = best.top; row < best.bottom; ++row) {
      cells.rows.push_back({row_of(best, row), rows_[row].line});
    }
    cells.left_out.insert(cells.left_out.end(), best.left_out.begin(), best.left_out.end());
    return cells;
  }

 private:
  /// A size line, and labels with no corner, are narrower than the rows, which leaves no doubt.
  void peel_short_rows() {
    width_ = usual_width(rows_);
    const auto stated = size_in(rows_.front());
    if (stated && rows_.front().width() < width_) {
      either_way_ = stated;
      size_row_ = rows_.front();
      rows_.erase(rows_.begin());
      --table_.rows_outside;
    }
    if (is_short_labels(rows_.front(), table_.rows_outside > 0)) {
      labelled_columns_ = rows_.front().width();
      rows_.erase(rows_.begin());
      table_.heading_set_off = false;
    }
    if (is_short_labels(rows_.back(), false)) {
      labelled_columns_ = rows_.back().width();
      rows_.pop_back();
    }
    if (labelled_columns_) left_out_.emplace_back("column labels");
    for (const Row& row : rows_) {
      if (row.width() != width_) require_cells(row);
      require_width(row.line, row.tokens.size(), width_);
    }
  }

  bool is_short_labels(const Row& row, bool outside) const {
    if (rows_.size() < 2 || !counts_off(row.tokens)) return false;
    const bool rows_labelled = is_label(rows_[rows_.size() / 2].tokens.front());
    return (outside && row.width() == width_) ||
           (rows_labelled && row.width() < width_ && row.width() >= width_ - 2);
  }

  std::vector<Token> row_of(const Crop& crop, int row) const {
    return {rows_[row].tokens.begin() + crop.left, rows_[row].tokens.begin() + crop.right};
  }

  std::vector<Token> column_of(const Crop& crop, int col) const {
    std::vector<Token> tokens;
    for (int row = crop.top; row < crop.bottom; ++row) tokens.push_back(rows_[row].tokens[col]);
    return tokens;
  }

  std::vector<Crop> all_crops() const {
    const int height = static_cast<int>(rows_.size());
    constexpr int depths = widest_margin + 1;
    std::vector<Crop> crops;
    for (int code = 0; code < depths * depths * depths * depths; ++code) {
      Crop crop{code % depths, height - code / depths % depths, code / (depths * depths) % depths,
                width_ - code / (depths * depths * depths)};
      if (crop.top < crop.bottom && crop.left < crop.right && has_stated_size(crop.size()) &&
          explain_margins(crop) && weigh_cells(crop)) {
        crops.push_back(std::move(crop));
      }
    }
    return crops;
  }

  bool has_stated_size(Size size) const {
    return context_.size.value_or(size) == size &&
           labelled_columns_.value_or(size.cols) == size.cols &&
           same_either_way(either_way_.value_or(size), size);
  }

  /// Whether all that the crop leaves out is labels, a size or nothing.
  bool explain_margins(Crop& crop) const {
    int column_labels = labelled_columns_ ? 1 : 0;
    int row_labels = 0;
    bool marked = table_.first_column_outside || context_.size || either_way_;
    const auto explain = [&](const std::vector<Token>& tokens, int& labels, bool set_off) {
      if (all_empty(tokens)) {
        crop.likelihood += set_off ? 1 : -winning_lead;
        crop.left_out.emplace_back("an empty margin");
        return true;
      }
      ++labels;
      crop.likelihood += set_off ? 1 : 0;
      marked = marked || set_off || !all_cells(tokens);
      return counts_off(tokens);
    };
    for (int row = 0; row < std::ssize(rows_); ++row) {
      if (row >= crop.top && row < crop.bottom) continue;
      const auto stated = row == 0 ? size_in(rows_[0]) : std::nullopt;
      if (stated && same_either_way(*stated, crop.size()) && crop.size().rows > 2) {
        crop.left_out.emplace_back("a size line");
        continue;
      }
      const std::vector<Token> tokens = row_of(crop, row);
      if (all_empty(tokens) && !all_empty(rows_[row].tokens)) return false;
      if (!explain(tokens, column_labels, row == 0 && table_.heading_set_off)) return false;
    }
    for (int col = 0; col < width_; ++col) {
      if (col >= crop.left && col < crop.right) continue;
      const bool frame = col == width_ - 1 && table_.last_column_doubtful;
      if (!explain(column_of(crop, col), row_labels, frame)) return false;
    }
    if (column_labels > 0 && !labelled_columns_) crop.left_out.emplace_back("column labels");
    if (row_labels > 0) crop.left_out.emplace_back("row labels");
    if (column_labels > 0 && row_labels > 0) crop.likelihood += winning_lead;
    if (table_.first_column_outside && row_labels > 0) crop.likelihood += 2 * winning_lead;
    if (marked || (column_labels > 0) == (row_labels > 0)) return true;
    return (column_labels > 0 ? crop.size().cols : crop.size().rows) >= shortest_bare_run;
  }

  /// Whether the crop holds only cells.
  bool weigh_cells(Crop& crop) const {
    Census census;
    for (int row = crop.top; row < crop.bottom; ++row) {
      for (int col = crop.left; col < crop.right; ++col) {
        const Token& token = rows_[row].tokens[col];
        if (!token.is_cell()) return false;
        census.add(token);
      }
    }
    crop.markers = census.settle(context_);
    crop.likelihood += (crop.size().rows == crop.size().cols) + crop.markers.exact +
                       (crop.markers.clues > 0) - winning_lead * crop.markers.surplus;
    return true;
  }

  Crop choose(std::vector<Crop> crops) const {
    const auto possible = [](const Crop& crop) { return crop.markers.possible; };
    std::stable_sort(crops.begin(), crops.end(), [&](const Crop& a, const Crop& b) {
      return std::pair(possible(a), a.likelihood) > std::pair(possible(b), b.likelihood);
    });
    if (crops.size() > 1 && possible(crops[1]) &&
        crops[0].likelihood - crops[1].likelihood < winning_lead) {
      const Crop& smaller = crops[crops[0].size().cells() < crops[1].size().cells() ? 0 : 1];
      throw LineError(
          rows_.front().line,
          fmt::format("the grid is {} or {}, as its edge may be {}; say which with --size",
                      to_string(crops[0].size()), to_string(crops[1].size()),
                      smaller.left_out.empty() ? "labels" : smaller.left_out.back()));
    }
    return std::move(crops.front());
  }

  /// Says why no crop is left.
  [[noreturn]] void refuse() const {
    const Crop whole{0, static_cast<int>(rows_.size()), 0, width_};
    const int top = is_label_run(rows_.front().tokens) ? 1 : 0;
    const int left = is_label_run(column_of(whole, 0)) ? 1 : 0;
    for (int row = top; row < whole.bottom; ++row) {
      require_cells({row_of({0, 0, left, width_}, row), rows_[row].line});
    }
    const std::optional<Size> stated = context_.size ? context_.size : either_way_;
    if (size_row_ && !context_.size) {
      throw LineError(
          size_row_->line,
          fmt::format("this is neither a row of {} cells nor the size of the {} grid below it",
                      width_, to_string(whole.size())));
    }
    if (stated) throw wrong_size(*stated, whole.size());
    throw LineError(rows_.front().line,
                    "the labels round the grid do not match its rows and columns");
  }

  Table table_;
  Rows& rows_;
  const GridContext& context_;
  std::optional<Size> either_way_;
  std::optional<Row> size_row_;
  std::optional<int> labelled_columns_;
  int width_ = 0;
  std::vector<std::string> left_out_;
};

}  // namespace

Cells cut_margins(Table table, const GridContext& context, std::optional<Size> either_way) {
  return Cropper(std::move(table), context, either_way).cut();
}

}  // namespace leaper
