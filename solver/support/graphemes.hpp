#pragma once

#include <string>
#include <string_view>
#include <vector>

// What Unicode says about letters. Each function throws Error for text that is not UTF-8.

namespace leaper {

/// What a reader takes for one character, such as a letter with its accents.
struct Grapheme {
  /// Digits and symbols are letters here, and control codes are spaces.
  enum class Kind { letter, punctuation, space, invisible };

  /// In composed form (NFC).
  std::string text;
  Kind kind = Kind::letter;
  /// Whether it is a letter in lower case.
  bool is_small = false;
};

std::vector<Grapheme> graphemes(std::string_view text);

/// Equal for texts that differ only in letter case, in how their accents are encoded, or in
/// invisible characters.
std::string caseless(std::string_view text);

/// Each character in lower case, whatever its script and its neighbours.
std::string in_small_letters(std::string_view text);

/// How many columns of a terminal the text fills.
int columns_of(std::string_view text);

}  // namespace leaper
