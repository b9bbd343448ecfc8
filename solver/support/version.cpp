#include "leaper/version.hpp"

namespace leaper {

std::string_view version() {
  return LEAPER_VERSION;
}

}  // namespace leaper
