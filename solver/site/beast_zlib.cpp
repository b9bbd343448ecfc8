// Beast deflates and inflates, but leaves out the frame of RFC 1950: two bytes before the data, and
// the Adler-32 of the text after it.

#include <algorithm>
#include <array>
#include <span>

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>

#include "site/zlib/zlib.h"

namespace {

namespace beast = boost::beast::zlib;

// Deflate with a window of 32 KiB, at the best compression.
constexpr std::array<Bytef, 2> zlib_header{0x78, 0xda};
using Adler32 = std::array<Bytef, 4>;
constexpr uLongf frame_size = zlib_header.size() + Adler32().size();

Adler32 adler32(std::span<const Bytef> bytes) {
  constexpr unsigned modulus = 65521;
  unsigned low = 1;
  unsigned high = 0;
  for (const Bytef byte : bytes) {
    low = (low + byte) % modulus;
    high = (high + low) % modulus;
  }
  return {Bytef(high >> 8), Bytef(high), Bytef(low >> 8), Bytef(low)};
}

beast::z_params buffers(const Bytef* in, uLongf in_size, Bytef* out, uLongf out_size) {
  beast::z_params both{};
  both.next_in = in;
  both.avail_in = in_size;
  both.next_out = out;
  both.avail_out = out_size;
  return both;
}

}  // namespace

uLongf compressBound(uLongf size) {
  return beast::deflate_upper_bound(size) + frame_size;
}

int compress2(Bytef* out, uLongf* out_size, const Bytef* in, uLongf in_size, int level) {
  beast::deflate_stream stream;
  stream.reset(level, /*windowBits=*/15, /*memLevel=*/8, beast::Strategy::normal);
  Bytef* data = std::ranges::copy(zlib_header, out).out;
  beast::z_params progress = buffers(in, in_size, data, *out_size - frame_size);
  boost::beast::error_code end;
  stream.write(progress, beast::Flush::finish, end);
  std::ranges::copy(adler32({in, in_size}), data + progress.total_out);
  *out_size = progress.total_out + frame_size;
  return end == beast::error::end_of_stream ? Z_OK : Z_DATA_ERROR;
}

int uncompress(Bytef* out, uLongf* out_size, const Bytef* in, uLongf in_size) {
  const uLongf room = *out_size;
  *out_size = 0;
  if (in_size < frame_size || (in[0] & 0xf) != 8 || (in[0] << 8 | in[1]) % 31 != 0) {
    return Z_DATA_ERROR;
  }
  beast::z_params progress =
      buffers(in + zlib_header.size(), in_size - zlib_header.size(), out, room);
  boost::beast::error_code end;
  beast::inflate_stream().write(progress, beast::Flush::finish, end);
  *out_size = progress.total_out;
  const Adler32 sum = adler32({out, *out_size});
  // As in zlib, other bytes may follow the sum. Beast may have read up to four of its bytes ahead.
  const uLongf read = zlib_header.size() + progress.total_in;
  const std::span<const Bytef> around(in + read - std::min<uLongf>(read, sum.size()),
                                      in + std::min<uLongf>(read + sum.size(), in_size));
  const bool sound =
      std::search(around.begin(), around.end(), sum.begin(), sum.end()) != around.end();
  return end == beast::error::end_of_stream && sound ? Z_OK : Z_DATA_ERROR;
}
