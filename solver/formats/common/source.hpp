#pragma once

#include <deque>
#include <iosfwd>
#include <string>
#include <string_view>

#include "formats/common/line.hpp"

namespace leaper {

/// A stream as lines of UTF-8, whatever its encoding and its line ends. It never waits for more
/// than the line asked for, so a program at the other end of a pipe gets each answer at once.
/// After a fault, which it throws as a LineError, it is at its end.
class LineSource {
 public:
  explicit LineSource(std::istream& input) : input_(input) {}

  /// The next line or one so far after it, which stays unread. Null past the end.
  const Line* peek(std::size_t ahead = 0);
  /// Reads the next line, which must have been peeked.
  Line take();

  /// Reads up to `count` bytes as they are, for the binary part of a file. No line may be peeked.
  std::string take_bytes(std::size_t count);
  /// The first bytes of the input, with nothing read yet. Fewer if it is shorter.
  std::string_view first_bytes(std::size_t count);

  /// Gives up on the rest of the input.
  void abandon();

 private:
  enum class Encoding { undecided, utf8, utf16_little, utf16_big };

  bool fill();
  bool has_bytes(std::size_t count);
  void decide_encoding();
  bool read_line(std::string& text);
  char read_utf8_line(std::string& text);
  char read_utf16_line(std::string& text);
  [[noreturn]] void fail(const LineError& error);

  std::istream& input_;
  std::string buffer_;
  std::size_t position_ = 0;
  Encoding encoding_ = Encoding::undecided;
  bool after_carriage_return_ = false;
  bool ended_ = false;
  LineNumber lines_read_ = 0;
  std::deque<Line> peeked_;
};

}  // namespace leaper
