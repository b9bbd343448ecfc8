#include "formats/common/json_splitter.hpp"

#include <utility>

#include "leaper/formats.hpp"

#include "formats/common/sections.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// The first key shows within so many lines: [, {, a comment or two, and the key.
constexpr std::size_t lines_to_first_key = 8;

/// Follows brackets and strings through the lines of an object.
class ObjectScanner {
 public:
  /// How much of `line` belongs to the object.
  std::size_t scan(std::string_view line) {
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      if (in_string) {
        if (c == '\\') ++i;
        in_string = c != '"';
      } else if (c == '"') {
        in_string = true;
      } else if (c == '{') {
        ++depth_;
      } else if (c == '}' && --depth_ == 0) {
        return i + 1;
      } else if (line.substr(i).starts_with("//")) {
        break;
      }
    }
    return line.size();
  }

  bool is_open() const { return depth_ > 0; }

 private:
  std::int64_t depth_ = 0;
};

/// Whether `line` begins another object, though `so_far` has not ended.
bool starts_afresh(std::string_view line, std::string_view so_far) {
  const bool awaits_value = trim(so_far).ends_with(':') && contains(so_far, '\n');
  return line.starts_with('{') && !awaits_value;
}

}  // namespace

bool is_json_line(std::string_view line) {
  return line.starts_with("{\"") && contains(line, ':');
}

bool is_at_json(LineSource& source) {
  std::string brackets;
  for (std::size_t ahead = 0; ahead < lines_to_first_key; ++ahead) {
    const Line* line = source.peek(ahead);
    if (line == nullptr) break;
    if (is_aside(line->text)) continue;
    const std::string_view text = line->text;
    const std::size_t content = std::min(text.find_first_not_of(" \t[{"), text.size());
    for (const std::string_view word :
         split_words(text.substr(0, std::min<std::size_t>(content, max_nesting * 4))))
      brackets += word;
    if (content == text.size()) continue;
    const bool keyed = contains(text, ':') || text[content] == '}' ||
                       (text[content] == '"' && !contains(text, ','));
    return keyed && (brackets == "{" || brackets == "[{");
  }
  return brackets == "{";
}

void JsonSplitter::take_line() {
  line_ = source_.take();
  taken_ = 0;
}

bool JsonSplitter::skip_to_object() {
  for (;;) {
    taken_ = std::min(line_.text.find_first_not_of(" \t,", taken_), line_.text.size());
    const bool opens = !open_list_ && rest().starts_with('[') &&
                       consists_of(trim(rest().substr(1)).substr(0, 1), "{");
    if (opens || (open_list_ && rest().starts_with(']'))) {
      open_list_ = opens ? std::optional(line_.number) : std::nullopt;
      ++taken_;
    } else if (!rest().empty() && !is_aside(rest())) {
      return true;
    } else if (source_.peek() != nullptr && !parts_puzzles(source_.peek()->text)) {
      take_line();
    } else {
      return false;
    }
  }
}

std::optional<Line> JsonSplitter::next() {
  if (!skip_to_object()) {
    if (const auto line = std::exchange(open_list_, std::nullopt)) {
      throw LineError(*line, "the list that opens here is never closed");
    }
    return std::nullopt;
  }
  Line object{"", line_.number};
  ObjectScanner scanner;
  for (;;) {
    const std::size_t length =
        object.text.empty() && !rest().starts_with('{') ? rest().size() : scanner.scan(rest());
    object.text += rest().substr(0, length);
    taken_ += length;
    if (object.text.size() > max_puzzle_bytes) {
      source_.abandon();
      taken_ = line_.text.size();
      throw too_long(object.number);
    }
    const Line* following = scanner.is_open() ? source_.peek() : nullptr;
    if (following == nullptr || starts_afresh(following->text, object.text)) break;
    object.text += '\n';
    take_line();
  }
  object.text.erase(object.text.find_last_not_of('\n') + 1);
  return object;
}

}  // namespace leaper
