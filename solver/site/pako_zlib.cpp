// Stands in for formats/common/zlib_stream.cpp. No package has zlib for WebAssembly, so this calls
// pako, its port to JavaScript, which gives the same bytes.

#include <emscripten/em_js.h>

#include "formats/common/zlib_stream.hpp"

// clang-format off
EM_JS(int, pako_deflate, (const char* from, int size, char* out), {
  const stream = pako.deflate(HEAPU8.subarray(from, from + size), {level: 9});
  HEAPU8.set(stream, out);
  return stream.length;
})

// A byte at a time, or pako would take what follows the stream for another.
EM_JS(int, pako_inflate, (const char* from, int size, char* out, int most, int* length), {
  const inflater = new pako.Inflate({windowBits: 15});
  for (let at = from; at < from + size && !inflater.ended; ++at) {
    inflater.push(HEAPU8.subarray(at, at + 1));
    if (inflater.strm.total_out > most) return 3;
  }
  if (!inflater.ended) return 1;
  if (inflater.err) return 2;
  HEAPU8.set(inflater.result, out);
  HEAP32[length / 4] = inflater.result.length;
  return 0;
})
// clang-format on

namespace leaper {

std::string zlib_compress(std::string_view bytes) {
  std::string stream(2 * bytes.size() + 64, '\0');  // Far more than deflate can need.
  stream.resize(pako_deflate(bytes.data(), bytes.size(), stream.data()));
  return stream;
}

Expanded zlib_expand(std::string_view stream, std::size_t most) {
  std::string bytes(most, '\0');
  int length = 0;
  const int end = pako_inflate(stream.data(), stream.size(), bytes.data(), most, &length);
  bytes.resize(length);
  return {static_cast<Expanded::End>(end), std::move(bytes)};
}

}  // namespace leaper
