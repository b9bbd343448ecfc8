#include "leaper/formats.hpp"

#include "formats/json_format.hpp"

namespace leaper {

std::string write_puzzle(const Puzzle& puzzle, Format /*format*/) {
  return write_json(puzzle);
}

}  // namespace leaper
