#include "formats/common/guess.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/strings.hpp"

namespace leaper {

ReadOptions Choice::added_to(ReadOptions options) const {
  options.blanks.insert(options.blanks.end(), blanks.begin(), blanks.end());
  options.holes.insert(options.holes.end(), holes.begin(), holes.end());
  if (size) options.size = size;
  if (kind) options.kind = kind;
  return options;
}

std::string Choice::flags() const {
  const auto for_shell = [](const std::string& marker) {
    return marker.empty() || contains_any(marker, " *?#") ? "'" + marker + "'" : marker;
  };
  std::vector<std::string> words;
  words.reserve(blanks.size() + holes.size());
  for (const std::string& marker : blanks) words.push_back("--blank " + for_shell(marker));
  for (const std::string& marker : holes) words.push_back("--hole " + for_shell(marker));
  if (size) words.push_back("--size " + to_string(*size));
  if (kind) words.push_back(fmt::format("--kind {}", to_string(*kind)));
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace leaper
