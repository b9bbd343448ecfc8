#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leaper {

/// The numbers that a cell may hold.
class NumberSet {
 public:
  /// Takes "odd", "even", or a list of numbers and ranges, a range with an optional stride:
  /// "2,7-9,12-40/4". Throws Error otherwise.
  explicit NumberSet(std::string_view text);

  static NumberSet odd() { return NumberSet("odd"); }
  static NumberSet even() { return NumberSet("even"); }
  /// Just these numbers, in any order. Throws Error if there is none, or one is below 1.
  static NumberSet of(std::vector<int> numbers);

  bool contains(int number) const;
  /// The set as it was written, tidied: NumberSet(text()) is this set.
  const std::string& text() const { return text_; }

  /// Sets are equal if they are written alike.
  bool operator==(const NumberSet& other) const { return text_ == other.text_; }

 private:
  struct Range {
    int first;
    int last;
    int stride;
  };

  std::string text_;
  std::vector<Range> ranges_;
};

}  // namespace leaper
