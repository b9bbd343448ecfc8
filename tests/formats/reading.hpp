#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <boost/algorithm/string/join.hpp>

#include "leaper/formats.hpp"

#include "formats/common/grid.hpp"
#include "formats/strings.hpp"

namespace leaper::testing {

using boost::algorithm::join;

/// Every entry of a file named "test.txt" with this content.
inline std::vector<Entry> entries(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream input(text);
  PuzzleReader reader(input, "test.txt", options);
  std::vector<Entry> all;
  while (auto entry = reader.next()) all.push_back(std::move(*entry));
  return all;
}

/// The grid as "1 . / # 3".
inline std::string grid_of(const Puzzle& puzzle) {
  return join(clue_rows(puzzle.board, puzzle.clues), " / ");
}

/// For each entry its grid or its error, with " & " between them.
inline std::string reading(const std::string& text, const ReadOptions& options = {}) {
  std::vector<std::string> parts;
  for (const Entry& entry : entries(text, options)) {
    parts.push_back(entry.puzzle ? grid_of(*entry.puzzle) : entry.error);
  }
  return join(parts, " & ");
}

inline std::string notes(const std::string& text, const ReadOptions& options = {}) {
  return join(entries(text, options).front().notes, "; ");
}

inline bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// `text` must be ASCII.
inline std::string as_utf16(const std::string& text, bool little_endian) {
  std::string bytes = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : text) bytes += little_endian ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

}  // namespace leaper::testing
