#include "formats/common/source.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include <boost/endian/conversion.hpp>

#include "formats/common/unicode.hpp"

namespace leaper {
namespace {

constexpr std::streamsize block_bytes = 1 << 16;
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Whether every byte is printable ASCII. With no early exit the compiler can vectorise it.
bool is_printable(std::string_view text) {
  unsigned char odd = 0;
  for (const char byte : text) odd |= static_cast<unsigned char>(byte - ' ') > '~' - ' ';
  return odd == 0;
}

/// Control codes that no text has. Tabs, form feeds, escapes and DOS's end mark do occur.
bool is_binary(char byte) {
  return static_cast<unsigned char>(byte) < '\t' || (byte > '\r' && byte < '\x1A');
}

std::string as_text(std::string line) {
  if (std::any_of(line.begin(), line.end(), is_binary)) {
    throw Error("this is a binary file, not a puzzle");
  }
  // Files that were joined with cat have a byte-order mark each.
  if (line.starts_with(utf8_mark)) line.erase(0, utf8_mark.size());
  return to_utf8(std::move(line));
}

}  // namespace

const Line* LineSource::peek(std::size_t ahead) {
  while (peeked_.size() <= ahead) {
    std::string text;
    try {
      if (!read_line(text)) return nullptr;
      if (!is_printable(text)) text = as_text(std::move(text));
    } catch (const Error& error) {
      fail({lines_read_ + 1, error.what()});
    }
    peeked_.push_back({std::move(text), ++lines_read_});
  }
  return &peeked_[ahead];
}

Line LineSource::take() {
  Line line = std::move(peeked_.front());
  peeked_.pop_front();
  return line;
}

std::string LineSource::take_bytes(std::size_t count) {
  has_bytes(count);
  std::string bytes = buffer_.substr(position_, count);
  position_ += bytes.size();
  return bytes;
}

std::string_view LineSource::first_bytes(std::size_t count) {
  has_bytes(count);
  return std::string_view(buffer_).substr(position_, count);
}

void LineSource::abandon() {
  ended_ = true;
  position_ = buffer_.size();
  peeked_.clear();
}

void LineSource::fail(const LineError& error) {
  abandon();
  throw error;
}

bool LineSource::fill() {
  if (ended_) return false;
  buffer_.erase(0, std::exchange(position_, 0));
  const int first = input_.get();
  if (input_.bad()) fail({lines_read_ + 1, "the file could not be read"});
  ended_ = first == std::istream::traits_type::eof();
  if (ended_) return false;
  buffer_ += static_cast<char>(first);
  const std::streamsize ready =
      std::clamp<std::streamsize>(input_.rdbuf()->in_avail(), 0, block_bytes);
  const std::size_t held = buffer_.size();
  buffer_.resize(held + ready);
  buffer_.resize(held + input_.readsome(buffer_.data() + held, ready));
  return true;
}

bool LineSource::has_bytes(std::size_t count) {
  while (buffer_.size() - position_ < count) {
    if (!fill()) return false;
  }
  return true;
}

/// UTF-16 shows by its byte-order mark, or by the zero half of a first character that is ASCII.
void LineSource::decide_encoding() {
  const std::string_view start = first_bytes(2);
  encoding_ = Encoding::utf8;
  if (start.size() < 2) return;
  if (start == "\xFF\xFE" || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::utf16_little;
  if (start == "\xFE\xFF" || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::utf16_big;
}

bool LineSource::read_line(std::string& text) {
  if (encoding_ == Encoding::undecided) decide_encoding();
  for (;;) {
    const char end = encoding_ == Encoding::utf8 ? read_utf8_line(text) : read_utf16_line(text);
    if (text.size() > max_puzzle_bytes) fail(too_long(lines_read_ + 1));
    const bool ends_crlf = after_carriage_return_ && end == '\n' && text.empty();
    after_carriage_return_ = end == '\r';
    if (!ends_crlf) return end != 0 || !text.empty();
  }
}

/// Returns the character that ended the line, or 0 if none did.
char LineSource::read_utf8_line(std::string& text) {
  while (text.size() <= max_puzzle_bytes && has_bytes(1)) {
    const std::string_view rest = std::string_view(buffer_).substr(position_);
    std::string_view part = rest.substr(0, rest.find('\n'));
    part = part.substr(0, part.find('\r'));
    text += part;
    position_ += part.size();
    if (part.size() < rest.size()) return buffer_[position_++];
  }
  return 0;
}

char LineSource::read_utf16_line(std::string& text) {
  std::u16string units;
  char end = 0;
  while (end == 0 && units.size() <= max_puzzle_bytes && has_bytes(2)) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(buffer_.data() + position_);
    position_ += 2;
    const char16_t unit = encoding_ == Encoding::utf16_little
                              ? boost::endian::load_little_u16(bytes)
                              : boost::endian::load_big_u16(bytes);
    if (unit == '\n' || unit == '\r') {
      end = static_cast<char>(unit);
    } else {
      units += unit;
    }
  }
  text = to_utf8(units);
  return end;
}

}  // namespace leaper
