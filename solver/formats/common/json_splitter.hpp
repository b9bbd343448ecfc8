#pragma once

#include <optional>
#include <string_view>

#include "formats/common/source.hpp"

namespace leaper {

/// Whether the line begins a JSON object with a key, as a line of JSON Lines does.
bool is_json_line(std::string_view line);

/// Whether `source` is at a JSON object or a list of them, and not at a grid in brackets.
bool is_at_json(LineSource& source);

/// Cuts JSON into its objects, whether they stand one on a line, span lines, or fill a list. A line
/// that is cut short or is no object comes out alone, so that the rest of a batch can be read.
class JsonSplitter {
 public:
  explicit JsonSplitter(LineSource& source) : source_(source) {}

  /// Nothing at the end of the input or at a line of ===. Throws LineError.
  std::optional<Line> next();

 private:
  std::string_view rest() const { return std::string_view(line_.text).substr(taken_); }
  void take_line();
  bool skip_to_object();

  LineSource& source_;
  Line line_;
  std::size_t taken_ = 0;
  /// The line of the [ before the objects, until its ] is seen.
  std::optional<LineNumber> open_list_;
};

}  // namespace leaper
