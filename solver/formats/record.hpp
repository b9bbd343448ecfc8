#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/cell.hpp"

namespace leaper {

/// A JSON object to be written out, its fields in the order they were set. Each is kept as text,
/// so a tour of millions of cells needs no tree, and no file that reports a result needs the JSON
/// library, which is slow to compile.
class Record {
 public:
  Record& set(std::string_view key, std::string_view text);
  Record& set(std::string_view key, const char* text) { return set(key, std::string_view(text)); }
  Record& set(std::string_view key, bool flag);
  Record& set(std::string_view key, double number);

  template <std::integral Integer>
  Record& set(std::string_view key, Integer number) {
    return put(key, std::to_string(number));
  }
  /// Cells are written by name: "r3c4".
  Record& set(std::string_view key, Cell cell);
  Record& set(std::string_view key, const std::vector<Cell>& cells);
  Record& set(std::string_view key, const std::vector<int>& numbers);
  Record& set(std::string_view key, const std::vector<std::string>& texts);
  Record& set(std::string_view key, const std::vector<std::vector<std::string>>& grids);
  Record& set(std::string_view key, const Record& record);
  Record& set(std::string_view key, const std::vector<Record>& records);
  /// Sets every field of `other`.
  Record& merge(const Record& other);

  /// One line, with no newline. Bytes that are not UTF-8 become U+FFFD.
  std::string dump() const;

 private:
  struct Member {
    std::string key;
    std::string json;
  };

  Record& put(std::string_view key, std::string json);

  std::vector<Member> fields_;
};

}  // namespace leaper
