#include "logic/phrases.hpp"

#include <fmt/format.h>

namespace leaper {

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", last);
    text += items[i];
  }
  return text;
}

std::string listed(const std::vector<Cell>& cells, std::string_view last) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(to_string(cell));
  return listed(names, last);
}

}  // namespace leaper
