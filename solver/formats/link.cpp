#include "formats/link.hpp"

#include <fmt/format.h>

#include "formats/common/packing.hpp"
#include "formats/common/sections.hpp"
#include "formats/json_format.hpp"
#include "formats/strings.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

constexpr std::string_view link_version = "1";
/// Several times what the largest numbered puzzle takes with its solution.
constexpr std::size_t max_link_bytes = std::size_t{1} << 20;

/// What follows the "#play=" or "#edit=" of a line.
std::optional<std::string_view> link_payload(std::string_view line) {
  for (const std::string_view start : {"#play=", "#edit="}) {
    const std::size_t at = line.find(start);
    if (at != std::string_view::npos) return line.substr(at + start.size());
  }
  return std::nullopt;
}

void swap_alphabets(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t i = 0; i < from.size(); ++i)
    std::replace(text.begin(), text.end(), from[i], to[i]);
}

Error link_too_large() {
  return Error(fmt::format("the puzzle is past the limit of {} MiB for a link; use a file",
                           max_link_bytes >> 20));
}

}  // namespace

bool is_link(std::string_view line) {
  return link_payload(line) && !is_aside(line) && !trim(line).starts_with('{') &&
         !find_key(trim(line.substr(0, line.find_first_of(":=,;\t")), " \""));
}

void read_link(const Line& line, const ReadOptions& options, Draft& draft) {
  draft.line = line.number;
  std::string_view payload = link_payload(line.text).value();
  const std::string_view version = take_digits(payload);
  const bool whole = !version.empty() && payload.starts_with('.');
  if (whole && version != link_version) {
    throw Error(fmt::format("the link is of version {}, but this Leaper reads version {}",
                            in_quotes(version), link_version));
  }
  // A link may stand in brackets or quotes, or end a sentence.
  const auto is_data = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  payload.remove_prefix(whole ? 1 : payload.size());
  std::string data(payload.begin(), std::find_if_not(payload.begin(), payload.end(), is_data));
  swap_alphabets(data, "-_", "+/");
  const auto text = zlib_expand(from_base64(std::move(data)).value(), max_link_bytes);
  if (!text) throw Error("the link is damaged or cut short; copy all of it again, as one line");
  if (text->size() > max_link_bytes) throw link_too_large();
  try {
    read_json({*text, line.number}, options, draft);
  } catch (const LineError& error) {
    throw Error(error.what());  // The lines of its JSON are not the file's.
  }
  // A size takes a few bytes, however vast the board.
  const std::optional<Size> size = draft.grid ? std::nullopt : stated_size(draft, {});
  if (size) require_within_limit(size->cells(), Purpose::numbered);
}

std::string write_link(const Puzzle& puzzle, const LinkOptions& options) {
  validate(puzzle);
  require_within_limit(puzzle.board.open_count(), Purpose::numbered);
  Puzzle shared = puzzle;
  if (!options.solution) shared.solution.clear();
  const std::string text(trim(write_json(shared), "\n"));
  if (text.size() > max_link_bytes) throw link_too_large();
  std::string data = to_base64(zlib_compress(text));
  swap_alphabets(data, "+/", "-_");
  return fmt::format("{}#{}={}.{}", page_address(options.address), options.edit ? "edit" : "play",
                     link_version, data);
}

}  // namespace leaper
