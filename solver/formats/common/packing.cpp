#include "formats/common/packing.hpp"

#include <algorithm>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "leaper/error.hpp"

#include "rules/words.hpp"

namespace leaper {

namespace archive = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
  using Encoder = archive::base64_from_binary<archive::transform_width<const char*, 6, 8>>;
  return {Encoder(bytes.data()), Encoder(bytes.data() + bytes.size())};
}

std::optional<std::string> from_base64(std::string text) {
  using Decoder = archive::transform_width<archive::binary_from_base64<const char*>, 8, 6>;
  const std::size_t length = text.size() * 6 / 8;
  text.resize((text.size() + 3) / 4 * 4, 'A');  // The decoder reads whole groups of four.
  try {
    return std::string(Decoder(text.c_str()), Decoder(text.c_str() + text.size()))
        .substr(0, length);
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
