#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "leaper/cell.hpp"

namespace leaper {

/// A JSON object to be written out, its fields in the order they were set. It keeps the JSON
/// library, which is slow to compile, out of every file that has a result to report.
class Record {
 public:
  Record();
  Record(const Record& other);
  Record(Record&& other) noexcept;
  Record& operator=(Record other) noexcept;
  ~Record();

  Record& set(std::string_view key, std::string_view text);
  Record& set(std::string_view key, const char* text) { return set(key, std::string_view(text)); }
  Record& set(std::string_view key, bool flag);
  Record& set(std::string_view key, double number);
  Record& set(std::string_view key, std::int64_t number);
  template <std::integral Integer>
  Record& set(std::string_view key, Integer number) {
    return set(key, static_cast<std::int64_t>(number));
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
  template <typename Value>
  Record& put(std::string_view key, Value&& value);

  std::unique_ptr<nlohmann::ordered_json> json_;
};

}  // namespace leaper
