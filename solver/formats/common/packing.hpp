#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leaper {

// What links are made with: zlib's compression and base64.

/// A zlib stream (RFC 1950): two bytes of header, the deflated data, and a checksum of four.
std::string zlib_compress(std::string_view bytes);

/// Nothing if the stream is damaged. Gives `most` + 1 bytes and no more if it holds over `most`.
std::optional<std::string> zlib_expand(std::string_view stream, std::size_t most);

/// In the standard alphabet, with no padding.
std::string to_base64(std::string_view bytes);

/// Nothing if a character is not of that alphabet. The result may have spare zero bytes at its end.
std::optional<std::string> from_base64(std::string text);

/// The address of a page, without any fragment. Throws Error if it could not stand in a link.
std::string page_address(std::string_view address);

}  // namespace leaper
