#include "formats/link.hpp"

#include <fmt/format.h>

#include "formats/common/packing.hpp"
#include "formats/common/sections.hpp"
#include "formats/common/zlib_stream.hpp"
#include "formats/json_format.hpp"
#include "formats/strings.hpp"
#include "rules/clue_faults.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

constexpr std::string_view link_version = "1";
/// Several times what the largest numbered puzzle takes with its solution.
constexpr std::size_t max_link_bytes = std::size_t{1} << 20;

/// What follows the "#play=" or "#edit=" of a line. Some programs write the = as %3D.
std::optional<std::string_view> link_payload(std::string_view line) {
  for (const std::string_view start : {"#play", "#edit"}) {
    const std::size_t at = line.find(start);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = line.substr(at + start.size());
    for (const std::string_view sign : {"=", "%3D", "%3d"}) {
      if (rest.starts_with(sign)) return rest.substr(sign.size());
    }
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

/// The JSON in a link's data, which is all of the base64url alphabet.
std::string unpacked(std::string data) {
  swap_alphabets(data, "-_", "+/");
  const auto expand = [&](const char* end) {
    return zlib_expand(from_base64(data + end).value(), max_link_bytes);
  };
  Expanded text = expand("");
  if (text.end == Expanded::End::whole) return std::move(text.bytes);
  if (text.end == Expanded::End::too_large) throw link_too_large();
  if (text.end == Expanded::End::damaged)
    throw Error("the link is damaged; copy it again from where it was made");
  // Stored links may end in a sign, which Markdown cuts off. The checksum tells which it was.
  for (const char* sign : {"+", "/"}) {
    text = expand(sign);
    if (text.end == Expanded::End::whole) return std::move(text.bytes);
  }
  throw Error("the link is cut short; copy all of it again, as one line");
}

std::string packed(std::string text) {
  // A space after the JSON changes the checksum, and so the last character.
  for (;; text += ' ') {
    if (text.size() > max_link_bytes) throw link_too_large();
    std::string data = to_base64(zlib_compress(text));
    if (contains("+/", data.back())) continue;
    swap_alphabets(data, "+/", "-_");
    return data;
  }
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
  if (!whole && !payload.empty() && is_data(payload.front()))
    throw Error("the link is damaged: its data must begin with a version, such as '1.'");
  payload.remove_prefix(whole ? 1 : payload.size());
  const std::string text =
      unpacked({payload.begin(), std::find_if_not(payload.begin(), payload.end(), is_data)});
  try {
    read_json({text, line.number}, options, draft);
  } catch (const LineError& error) {
    throw Error(error.what());  // The lines of its JSON are not the file's.
  }
  // A size takes a few bytes, however vast the board.
  const std::optional<Size> size = draft.grid ? std::nullopt : stated_size(draft, {});
  if (size) require_within_limit(size->cells(), Purpose::numbered);
}

std::string write_link(const Puzzle& puzzle, const LinkOptions& options) {
  validate_but_for_slips(puzzle);
  require_within_limit(puzzle.board.open_count(), Purpose::numbered);
  Puzzle shared = puzzle;
  if (!options.solution) shared.solution.clear();
  const std::string data = packed(std::string(trim(write_json(shared), "\n")));
  return fmt::format("{}#{}={}.{}", page_address(options.address), options.edit ? "edit" : "play",
                     link_version, data);
}

}  // namespace leaper
