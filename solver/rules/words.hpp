#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace leaper {

/// ASCII letters in lower case; other bytes unchanged.
std::string lower_case(std::string_view text);

/// With its first letter in upper case, if that is an ASCII letter.
std::string capitalised(std::string text);

/// The parts that are not empty, with `separator` between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = " · ");

/// A user's text made safe for a one-line message: in quotes, shortened, with no control codes.
std::string in_quotes(std::string_view text);

/// "1 clue", "3 clues". `many` is the plural, where that is not `one` with an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = "");

/// The word of `known` that `word` is a slip for or the beginning of, if there is one.
std::optional<std::string_view> likely_word(std::string_view word,
                                            std::span<const std::string_view> known);

/// The index of `word` in `known`, in any letter case. Throws an Error that lists the choices.
/// `what` names the setting: "wrap".
int choose_word(std::string_view what, std::string_view word,
                std::span<const std::string_view> known);

}  // namespace leaper
