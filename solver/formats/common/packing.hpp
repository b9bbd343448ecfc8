#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leaper {

// What links are made with.

/// In the standard alphabet, with no padding.
std::string to_base64(std::string_view bytes);

/// Nothing if a character is not of that alphabet.
std::optional<std::string> from_base64(std::string text);

/// The address of a page, without any fragment. Throws Error if it could not stand in a link.
std::string page_address(std::string_view address);

}  // namespace leaper
