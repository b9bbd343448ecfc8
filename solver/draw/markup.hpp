#pragma once

#include <string>
#include <string_view>

namespace leaper::draw {

/// A user's text, escaped for XML and HTML. Its control codes become spaces, and whatever else XML
/// has no place for becomes U+FFFD.
std::string escaped_for_markup(std::string_view text);

}  // namespace leaper::draw
