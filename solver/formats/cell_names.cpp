#include "formats/cell_names.hpp"

#include <limits>
#include <optional>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "leaper/board.hpp"
#include "leaper/error.hpp"
#include "leaper/formats.hpp"

#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

constexpr int alphabet = 26;
/// Six letters name more columns than any board has.
constexpr std::size_t longest_file_name = 6;

/// Two numbers with `separator` between them.
std::optional<std::pair<int, int>> number_pair(std::string_view text, std::string_view separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) return std::nullopt;
  const auto first = to_number(trim(text.substr(0, at)));
  const auto second = to_number(trim(text.substr(at + separator.size())));
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

/// Files run a to z and then aa, ab, as in a spreadsheet.
std::optional<Cell> chess_cell(std::string_view lower, Size size) {
  std::size_t letters = 0;
  int file = 0;
  for (; letters < std::min(lower.size(), longest_file_name) && is_letter(lower[letters]);
       ++letters) {
    file = file * alphabet + (lower[letters] - 'a' + 1);
  }
  const auto rank = to_number(lower.substr(letters));
  if (letters == 0 || !rank) return std::nullopt;
  return Cell{size.rows - *rank, file - 1};
}

std::optional<NamedCell> named_cell(std::string_view name, Size size) {
  const std::string lower = lower_case(name);
  if (lower.starts_with('r')) {
    if (const auto pair = number_pair(std::string_view(lower).substr(1), "c")) {
      return NamedCell{{pair->first - 1, pair->second - 1}, Notation::row_column};
    }
  }
  if (const auto pair = number_pair(trim(lower, "()[]"), ",")) {
    return NamedCell{{pair->first, pair->second}, Notation::indices};
  }
  if (const auto cell = chess_cell(lower, size)) {
    return NamedCell{*cell, name[0] == lower[0] ? Notation::chess : Notation::chess_upper};
  }
  return std::nullopt;
}

}  // namespace

NamedCell parse_cell(std::string_view name, Size size) {
  const auto named = named_cell(trim(name), size);
  if (!named) {
    throw Error(fmt::format("{} is not a cell; write r3c4, a chess name such as d6, or 2,3",
                            in_quotes(name)));
  }
  if (!size.contains(named->cell)) {
    throw Error(fmt::format("{} is off the {} board", in_quotes(name), to_string(size)));
  }
  return *named;
}

bool is_cell_name(std::string_view name) {
  return named_cell(trim(name), {}).has_value();
}

std::string file_letters(int col) {
  std::string letters;
  for (int rest = col + 1; rest > 0; rest = (rest - 1) / alphabet) {
    letters.insert(letters.begin(), static_cast<char>('a' + (rest - 1) % alphabet));
  }
  return letters;
}

std::string cell_name(Cell cell, Notation notation, Size size) {
  if (notation == Notation::row_column) return to_string(cell);
  if (notation == Notation::indices) return fmt::format("{},{}", cell.row, cell.col);
  std::string name = file_letters(cell.col);
  if (notation == Notation::chess_upper) {
    boost::to_upper(name, std::locale::classic());
  }
  return name + std::to_string(size.rows - cell.row);
}

Size parse_size(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const auto pair = number_pair(text, times);
    if (pair && pair->first > 0 && pair->second > 0) return {pair->first, pair->second};
  }
  const bool vast =
      std::count_if(text.begin(), text.end(), is_digit) > std::numeric_limits<int>::digits10;
  throw Error(
      fmt::format("{} is not a size; write ROWSxCOLUMNS, such as 8x8{}", in_quotes(text),
                  vast ? fmt::format(", within the limit of {} cells", max_board_cells) : ""));
}

void parse_size_option(std::string_view text, ReadOptions& options) {
  const std::string lower = lower_case(trim(text));
  options.hexagon.reset();
  if (!lower.starts_with("hex")) {
    options.size = parse_size(text);
    return;
  }
  const std::string_view word = lower.starts_with("hexagon") ? "hexagon" : "hex";
  options.hexagon = to_number(trim(lower.substr(word.size()), " -"));
  if (!options.hexagon) {
    throw Error(fmt::format("{} is not a size; for 5 cells along each side, write hexagon-5",
                            in_quotes(text)));
  }
  options.size = hexagon(*options.hexagon).size();
}

}  // namespace leaper
