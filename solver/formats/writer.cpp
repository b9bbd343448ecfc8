#include "leaper/formats.hpp"

#include "formats/forum.hpp"
#include "formats/json_format.hpp"
#include "formats/text_writer.hpp"
#include "rules/clue_faults.hpp"

namespace leaper {

std::string write_puzzle(const Puzzle& puzzle, Format format) {
  // Our own formats hold a number that repeats or is too large, so that it can be mended later.
  const bool is_own = format != Format::forum && format != Format::moves;
  if (const auto slip = validate_but_for_slips(puzzle); slip && !is_own) throw Error(*slip);
  if (format == Format::json) return write_json(puzzle);
  if (format == Format::csv) return write_csv(puzzle);
  if (format == Format::forum) return write_forum(puzzle);
  if (format == Format::moves) return write_moves(puzzle);
  return write_text(puzzle);
}

}  // namespace leaper
