#include "leaper/outcome.hpp"

#include <array>

namespace leaper {

std::string_view to_string(Outcome outcome) {
  constexpr std::array names{"found", "none", "unknown"};
  return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace leaper
