#include "formats/common/zlib_stream.hpp"

#include <algorithm>
#include <new>

#define ZLIB_CONST
#include <zlib.h>

namespace leaper {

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

Expanded zlib_expand(std::string_view stream, std::size_t most) {
  constexpr std::size_t greatest_ratio = 1032;  // Of deflate.
  std::string bytes(std::min(most, stream.size() * greatest_ratio) + 1, '\0');
  z_stream state{.next_in = reinterpret_cast<const Bytef*>(stream.data()),
                 .avail_in = static_cast<uInt>(stream.size()),
                 .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                 .avail_out = static_cast<uInt>(bytes.size())};
  if (inflateInit(&state) != Z_OK) throw std::bad_alloc();
  const int status = inflate(&state, Z_FINISH);
  inflateEnd(&state);
  if (state.total_out > most) return {Expanded::End::too_large};
  if (status == Z_BUF_ERROR) return {Expanded::End::cut_short};
  if (status != Z_STREAM_END) return {Expanded::End::damaged};
  bytes.resize(state.total_out);
  return {Expanded::End::whole, std::move(bytes)};
}

}  // namespace leaper
