#include "cli/walkthrough_text.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

constexpr std::size_t line_width = 100;

/// `text` as it continues a line of `column` characters. The steps inside a what-if, which are
/// marked "(a)", each start a line.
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

std::string walkthrough_text(const Json& steps, const Puzzle& puzzle) {
  const std::size_t width = std::to_string(steps.size()).size();
  std::string text;
  const auto only_counts = [&](std::size_t index) {
    return puzzle.waypoints && index < steps.size() && steps[index]["technique"] == "neighbour" &&
           !steps[index].contains("joins");
  };
  for (std::size_t count = 0; count < steps.size();) {
    const Json& step = steps[count];
    if (only_counts(count) && only_counts(count + 1)) {
      const std::size_t first = count + 1;
      while (only_counts(count)) ++count;
      text += fmt::format("{:{}}. to {}. These only count the cells of the line that is drawn.\n",
                          first, width, count);
      continue;
    }
    const std::string label = step["technique"].get<std::string>() + ':';
    text += fmt::format("{:{}}. {}{}\n", ++count, width, styled(Style::bold, label),
                        wrapped(step["text"], width + 2 + label.size(), width + 1));
  }
  return text;
}

}  // namespace leaper::cli
