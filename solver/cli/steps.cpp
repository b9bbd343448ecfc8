#include "cli/steps.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

constexpr std::size_t line_width = 100;

/// `text` as it continues a line of `column` characters. The steps inside a what-if, which are
/// marked "(1)", each start a line.
std::string wrapped(const std::string& text, std::size_t column, std::size_t indent) {
  std::string lines;
  std::istringstream words(text);
  for (std::string word; words >> word; column += 1 + word.size()) {
    const bool is_marker = word.front() == '(' && word.back() == ')';
    if (column + 1 + word.size() > line_width || is_marker || word == "Then") {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    }
    lines += ' ' + word;
  }
  return lines;
}

}  // namespace

std::string steps_text(const Json& steps) {
  const std::size_t width = std::to_string(steps.size()).size();
  std::string text;
  int count = 0;
  for (const Json& step : steps) {
    const std::string label = step["technique"].get<std::string>() + ':';
    text += fmt::format("{:{}}. {}{}\n", ++count, width, styled(Style::bold, label),
                        wrapped(step["text"], width + 2 + label.size(), width + 1));
  }
  return text;
}

}  // namespace leaper::cli
