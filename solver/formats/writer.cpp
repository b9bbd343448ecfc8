#include "leaper/formats.hpp"

#include "formats/forum.hpp"
#include "formats/json_format.hpp"
#include "formats/text_writer.hpp"

namespace leaper {

std::string write_puzzle(const Puzzle& puzzle, Format format) {
  validate(puzzle);
  if (format == Format::json) return write_json(puzzle);
  if (format == Format::csv) return write_csv(puzzle);
  if (format == Format::forum) return write_forum(puzzle);
  if (format == Format::moves) return write_moves(puzzle);
  return write_text(puzzle);
}

}  // namespace leaper
