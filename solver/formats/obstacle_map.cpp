#include "formats/obstacle_map.hpp"

#include <bit>

#include <fmt/format.h>

#include "formats/paste/token.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

constexpr std::size_t word_bits = 64;
/// A narrower row, such as 10000, could be a size line.
constexpr std::size_t narrowest_row = 8;
constexpr std::string_view white_space = " \t\n\r\v\f";
/// More than any real header has, comments included.
constexpr int longest_header = 1 << 16;

std::size_t words_for(std::size_t cells) {
  return (cells + word_bits - 1) / word_bits;
}

/// A number of the header, and the one character after it.
int take_dimension(LineSource& source) {
  std::string digits;
  bool in_comment = false;
  for (int read = 0; read < longest_header; ++read) {
    const std::string byte = source.take_bytes(1);
    if (byte.empty()) break;
    in_comment = byte == "#" || (in_comment && !contains_any(byte, "\r\n"));
    if (in_comment) continue;
    if (is_digits(byte)) {
      digits += byte;
    } else if (!consists_of(byte, white_space)) {
      break;
    } else if (!digits.empty()) {
      if (const auto number = to_number(digits)) return *number;
      break;
    }
  }
  throw Error("the PBM header must give a width and a height");
}

Error cut_short(int row, const Board& board) {
  return Error(fmt::format("the PBM image ends in row {} of {}", row + 1, board.rows()));
}

void read_raw_pixels(LineSource& source, Board& board) {
  const std::size_t row_bytes = (board.cols() + 7) / 8;
  for (int row = 0; row < board.rows(); ++row) {
    const std::string bytes = source.take_bytes(row_bytes);
    if (bytes.size() < row_bytes) throw cut_short(row, board);
    for (std::size_t at = 0; at < row_bytes; ++at) {
      for (unsigned bits = static_cast<unsigned char>(bytes[at]); bits != 0; bits &= bits - 1) {
        const int col = static_cast<int>(8 * at) + 7 - std::countr_zero(bits);
        if (col < board.cols()) board.set_thief({row, col});
      }
    }
  }
}

void read_plain_pixels(LineSource& source, Board& board) {
  bool in_comment = false;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols();) {
      const std::string bytes = source.take_bytes(board.cols() - col);
      if (bytes.empty()) throw cut_short(row, board);
      for (const char c : bytes) {
        in_comment = c == '#' || (in_comment && c != '\n' && c != '\r');
        if (in_comment || c == ' ') continue;
        if (c == '1') board.set_thief({row, col});
        if (c == '0' || c == '1') {
          ++col;
        } else if (!contains(white_space, c)) {
          throw Error(
              fmt::format("row {} of the PBM image has a pixel that is not 0 or 1", row + 1));
        }
      }
    }
  }
}

}  // namespace

bool ObstacleMap::add_row(std::string_view line) {
  line = trim(line, " \t[]{}\"");
  if (line.ends_with(',')) line = trim(line.substr(0, line.size() - 1), " []{}\"");
  if (line.size() < narrowest_row) return false;
  const std::string_view symbols = purpose_ == Purpose::route && is_digit(line[0]) ? "01" : ".#";
  const std::size_t stride = line.find_first_of(symbols, 1);
  if (stride == std::string_view::npos || (line.size() - 1) % stride != 0) return false;
  const std::size_t width = (line.size() - 1) / stride + 1;
  const std::string_view separator = line.substr(1, stride - 1);
  if (width < narrowest_row || !consists_of(separator, " \t,;") || trim(separator).size() > 1)
    return false;
  if (size_.rows > 0 && (width != size_.cols || symbols != symbols_)) return false;

  const std::size_t start = bits_.size();
  bits_.resize(start + words_for(width));
  bool regular = true;
  for (std::size_t first = 0; first < width; first += word_bits) {
    std::uint64_t word = 0;
    for (std::size_t col = first; col < std::min(width, first + word_bits); ++col) {
      const char c = line[col * stride];
      regular &= (c == symbols[0]) != (c == symbols[1]);
      word |= std::uint64_t{c == symbols[1]} << (col - first);
    }
    bits_[start + first / word_bits] = word;
  }
  for (std::size_t offset = 1; offset < stride; ++offset) {
    for (std::size_t at = offset; at < line.size(); at += stride)
      regular &= line[at] == line[offset];
  }
  if (!regular) {
    bits_.resize(start);
    return false;
  }
  symbols_ = symbols;
  size_ = Board({size_.rows + 1, static_cast<int>(width)}).size();  // Throws past the limit.
  return true;
}

Board ObstacleMap::board() const {
  Board board(size_);
  const std::size_t row_words = words_for(size_.cols);
  for (std::size_t at = 0; at < bits_.size(); ++at) {
    const Cell first{static_cast<int>(at / row_words),
                     static_cast<int>(at % row_words * word_bits)};
    for (std::uint64_t bits = bits_[at]; bits != 0; bits &= bits - 1) {
      board.set_thief({first.row, first.col + std::countr_zero(bits)});
    }
  }
  return board;
}

bool is_netpbm(LineSource& source) {
  if (source.first_bytes(1) != "P") return false;
  const std::string_view start = source.first_bytes(16);
  if (start.size() < 4 || !contains("123456", start[1])) return false;
  if (start[2] != '#' && !contains(white_space, start[2])) return false;
  const std::string_view rest = trim(start.substr(2), white_space);
  return !rest.empty() && (is_digit(rest[0]) || rest[0] == '#');
}

void read_pbm(LineSource& source, const ReadOptions& options, Draft& draft) {
  draft.set_plain_format("a PBM image, whose pixels are 0 and 1");
  draft.has_bits = true;
  const std::string magic = source.take_bytes(2);
  if (magic != "P1" && magic != "P4") {
    throw Error("the image has greys or colours; an obstacle map is a black-and-white PBM");
  }
  const int cols = take_dimension(source);
  Board board({take_dimension(source), cols});
  magic == "P4" ? read_raw_pixels(source, board) : read_plain_pixels(source, board);
  // The format lets anything follow, but more pixels mean that the header is wrong.
  const std::string rest = source.take_bytes(longest_header);
  source.abandon();
  const std::string_view more = trim(rest, white_space);
  if (!more.empty() && magic == "P1" && consists_of(more, "01 \t\r\n")) {
    throw Error(fmt::format("the PBM image goes on after its {} rows", board.rows()));
  }
  if (!more.empty() && !more.starts_with('#')) {
    draft.notes.push_back(fmt::format("skipped what follows the {} pixels of the PBM image",
                                      to_string(board.size())));
  }
  const std::array<bool, 2> is_hole = holes_among_bits(options);
  for (int row = 0; (is_hole[0] || !is_hole[1]) && row < board.rows(); ++row) {
    for (int col = 0; col < cols; ++col) {
      board.set_thief({row, col}, is_hole[board.is_thief({row, col}) ? 1 : 0]);
    }
  }
  draft.grid = Grid{std::move(board)};
}

}  // namespace leaper
