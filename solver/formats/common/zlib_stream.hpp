#pragma once

#include <string>
#include <string_view>

// A zlib stream (RFC 1950): two bytes of header, the deflated data, and a checksum of four.
namespace leaper {

std::string zlib_compress(std::string_view bytes);

struct Expanded {
  /// site/pako_zlib.cpp knows these by number.
  enum class End { whole, cut_short, damaged, too_large };

  End end = End::damaged;
  /// Of use only if the stream is whole.
  std::string bytes;
};

/// Unpacks no more than `most` bytes. Whatever follows the stream is ignored.
Expanded zlib_expand(std::string_view stream, std::size_t most);

}  // namespace leaper
