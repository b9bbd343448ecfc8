#include "formats/common/line.hpp"

#include <fmt/format.h>

namespace leaper {

LineError too_long(LineNumber line) {
  return {line, fmt::format("the text is past the limit of {} MiB for one puzzle",
                            max_puzzle_bytes >> 20)};
}

LineError too_deep(LineNumber line) {
  return {line, fmt::format("brackets nest past the limit of {} levels", max_nesting)};
}

}  // namespace leaper
