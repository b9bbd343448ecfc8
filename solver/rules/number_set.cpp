#include "leaper/number_set.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper {
namespace {

/// Reads a list of numbers and ranges from left to right.
class RangeScanner {
 public:
  explicit RangeScanner(std::string_view text) : text_(text), rest_(text) {}

  bool at_end() const { return rest_.empty(); }

  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  }

  int number() {
    int value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error == std::errc::result_out_of_range) refuse("a number is too large");
    if (error != std::errc()) refuse_form();
    if (value < 1) refuse("numbers and strides start at 1");
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  [[noreturn]] void refuse_form() const {
    refuse("write odd, even, or a list such as 2,7-9,12-40/4");
  }

  [[noreturn]] void refuse(std::string_view why) const {
    throw Error(fmt::format("{} is not a set of numbers: {}", in_quotes(text_), why));
  }

 private:
  std::string_view text_;
  std::string_view rest_;
};

std::string range_text(int first, int last, int stride) {
  if (first == last) return std::to_string(first);
  return stride == 1 ? fmt::format("{}-{}", first, last)
                     : fmt::format("{}-{}/{}", first, last, stride);
}

}  // namespace

NumberSet::NumberSet(std::string_view text) : text_(lower_case(text)) {
  std::erase(text_, ' ');
  if (text_ == "odd" || text_ == "even") {
    ranges_.push_back({text_ == "odd" ? 1 : 2, std::numeric_limits<int>::max(), 2});
    return;
  }
  text_.clear();
  RangeScanner scanner(text);
  do {
    scanner.skip_spaces();
    const int first = scanner.number();
    Range range{first, first, 1};
    if (scanner.take('-')) {
      range.last = scanner.number();
      if (scanner.take('/')) range.stride = scanner.number();
    }
    if (range.last < first) scanner.refuse(fmt::format("{}-{} runs backwards", first, range.last));
    text_ += (ranges_.empty() ? "" : ",") + range_text(first, range.last, range.stride);
    ranges_.push_back(range);
    scanner.skip_spaces();
  } while (scanner.take(','));
  if (!scanner.at_end()) scanner.refuse_form();
}

NumberSet NumberSet::of(std::vector<int> numbers) {
  std::sort(numbers.begin(), numbers.end());
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  std::string text;
  for (std::size_t first = 0; first < numbers.size();) {
    std::size_t last = first;
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    if (last == first + 1) last = first;  // "7,8" reads better than "7-8".
    text += (first == 0 ? "" : ",") + range_text(numbers[first], numbers[last], 1);
    first = last + 1;
  }
  return NumberSet(text);
}

bool NumberSet::contains(int number) const {
  return std::any_of(ranges_.begin(), ranges_.end(), [&](const Range& range) {
    return number >= range.first && number <= range.last &&
           (number - range.first) % range.stride == 0;
  });
}

}  // namespace leaper
