#include "draw/png.hpp"

#include <algorithm>

#include <boost/crc.hpp>
#include <boost/endian/buffers.hpp>
#include <fmt/format.h>

#include "leaper/error.hpp"

#include "draw/backend.hpp"

namespace leaper::draw {
namespace {

/// Browsers, graphics cards and ImageMagick refuse a longer side.
constexpr double most_pixels_a_side = 16'000;
/// 256 MB while it is drawn.
constexpr double most_pixels = 64e6;
/// The signature and the IHDR chunk, which come first.
constexpr std::size_t png_header_size = 33;

std::string big_endian(std::uint32_t number) {
  const boost::endian::big_uint32_buf_t bytes(number);
  return {bytes.data(), bytes.data() + sizeof bytes};
}

}  // namespace

void require_png_size(Point size, double dpi) {
  const Point inches = size * (1 / points_per_inch);
  const double most_dpi = std::min(most_pixels_a_side / std::max(inches.x, inches.y),
                                   std::sqrt(most_pixels / (inches.x * inches.y)));
  if (dpi <= most_dpi) return;
  throw Error(fmt::format(
      "the PNG would be {:.0f} by {:.0f} pixels, past the limit of {} a side and {} million in "
      "all; draw an SVG or a PDF, or give a smaller width or a dpi of at most {}",
      inches.x * dpi, inches.y * dpi, most_pixels_a_side, most_pixels / 1e6, std::floor(most_dpi)));
}

std::string with_resolution(std::string png, double dpi) {
  const std::string per_metre = big_endian(std::lround(dpi / 0.0254));
  const std::string data = per_metre + per_metre + '\1';
  const std::string chunk = "pHYs" + data;
  boost::crc_32_type crc;
  crc.process_bytes(chunk.data(), chunk.size());
  png.insert(png_header_size, big_endian(data.size()) + chunk + big_endian(crc.checksum()));
  return png;
}

}  // namespace leaper::draw
