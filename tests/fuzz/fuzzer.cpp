#include <cstddef>
#include <cstdint>

#include "fuzz/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  leaper::fuzz::check_name(bytes);
  // One set of options an input, so that there is time for more inputs.
  const auto& option_sets = leaper::fuzz::option_sets;
  leaper::fuzz::check_file(bytes, option_sets[size % option_sets.size()]);
  return 0;
}
