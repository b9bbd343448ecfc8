#include "formats/common/packing.hpp"

#include <algorithm>
#include <new>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper {

namespace archive = boost::archive::iterators;

std::string zlib_compress(std::string_view bytes) {
  uLongf length = compressBound(bytes.size());
  std::string stream(length, '\0');
  const int status =
      compress2(reinterpret_cast<Bytef*>(stream.data()), &length,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), Z_BEST_COMPRESSION);
  if (status != Z_OK) throw std::bad_alloc();  // With room enough, nothing else can fail.
  stream.resize(length);
  return stream;
}

std::optional<std::string> zlib_expand(std::string_view stream, std::size_t most) {
  constexpr std::size_t greatest_ratio = 1032;  // Of deflate.
  uLongf length = std::min(most, stream.size() * greatest_ratio) + 1;
  std::string bytes(length, '\0');
  const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                reinterpret_cast<const Bytef*>(stream.data()), stream.size());
  if (status != Z_OK && length <= most) return std::nullopt;
  bytes.resize(length);
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  using Encoder = archive::base64_from_binary<archive::transform_width<const char*, 6, 8>>;
  return {Encoder(bytes.data()), Encoder(bytes.data() + bytes.size())};
}

std::optional<std::string> from_base64(std::string text) {
  using Decoder = archive::transform_width<archive::binary_from_base64<const char*>, 8, 6>;
  text.resize((text.size() + 3) / 4 * 4, 'A');  // The decoder reads whole groups of four.
  try {
    return std::string(Decoder(text.c_str()), Decoder(text.c_str() + text.size()));
  } catch (const archive::dataflow_exception&) {
    return std::nullopt;
  }
}

std::string page_address(std::string_view address) {
  const auto is_gap = [](unsigned char c) { return c <= ' ' || c == 0x7F; };
  if (std::any_of(address.begin(), address.end(), is_gap)) {
    throw Error("the address " + in_quotes(address) + " has a space in it; write that as %20");
  }
  return std::string(address.substr(0, address.find('#')));
}

}  // namespace leaper
