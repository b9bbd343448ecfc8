#include "formats/strings.hpp"

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace leaper {
namespace {

/// Unlike boost::is_any_of, this does not sort its characters at every call.
auto among(std::string_view characters) {
  return [characters](char c) { return contains(characters, c); };
}

}  // namespace

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

std::string_view trim(std::string_view text, std::string_view characters) {
  return boost::trim_copy_if(text, among(characters));
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  text = trim(text, separators);
  if (!text.empty()) boost::split(words, text, among(separators), boost::token_compress_on);
  return words;
}

std::vector<std::string_view> split_fields(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  boost::split(fields, text, among({&separator, 1}));
  return fields;
}

}  // namespace leaper
