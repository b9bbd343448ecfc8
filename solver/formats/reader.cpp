#include <sstream>

#include <fmt/format.h>

#include "leaper/formats.hpp"

#include "formats/common/draft.hpp"
#include "formats/common/json_splitter.hpp"
#include "formats/common/sections.hpp"
#include "formats/common/source.hpp"
#include "formats/common/unicode.hpp"
#include "formats/json_format.hpp"
#include "formats/obstacle_map.hpp"
#include "formats/paste/diagnosis.hpp"
#include "formats/strings.hpp"
#include "formats/text_reader.hpp"

namespace leaper {
namespace {

/// "puzzles/ali-baba.txt" gives "ali-baba".
std::string stem_of(std::string_view name) {
  name.remove_prefix(name.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  return std::string(dot == 0 ? name : name.substr(0, dot));
}

/// A line of tabs is not: it is a spreadsheet's row of blanks.
bool is_empty(std::string_view line) {
  return !line.starts_with('{') && consists_of(plain_characters(line), " ");
}

}  // namespace

class PuzzleReader::State {
 public:
  State(std::istream& input, std::string name, ReadOptions options)
      : source_(input), name_(std::move(name)), options_(std::move(options)) {}

  std::optional<Entry> next() {
    Draft draft;
    Entry entry;
    try {
      if (!read(draft)) {
        if (entries_ > 0) return std::nullopt;
        throw Error("the file is empty: there is no puzzle in it");
      }
      entry.puzzle = finish(draft, options_);
    } catch (const LineError& fault) {
      const LineError error = diagnose(draft.pasted, options_, fault);
      entry.error = fmt::format("{}: {}", place(error.line()), error.what());
    } catch (const Error& error) {
      entry.error = fmt::format("{}: {}", place(draft.line), error.what());
    }
    ++entries_;
    entry.id = draft.fields[Key::id].value.text;
    if (entry.id.empty()) entry.id = made_id();
    entry.place = place(draft.line);
    if (!entry.puzzle) return entry;
    entry.notes = std::move(draft.notes);
    entry.notes_if_none = std::move(draft.notes_if_none);
    return entry;
  }

 private:
  /// False at the end of the input.
  bool read(Draft& draft) {
    if (entries_ == 0 && is_netpbm(source_)) return read_image(draft);
    for (;;) {
      if (const auto object = in_json_ ? json_.next() : std::nullopt) {
        draft.line = object->number;
        read_json(*object, options_, draft);
        return true;
      }
      if (!skip_to_puzzle()) return false;
      in_json_ = is_at_json(source_);
      if (in_json_) continue;
      draft.line = source_.peek()->number;
      read_text(source_, options_, draft);
      return true;
    }
  }

  bool read_image(Draft& draft) {
    try {
      read_pbm(source_, draft);
    } catch (const Error&) {
      source_.abandon();
      throw;
    }
    return true;
  }

  bool skip_to_puzzle() {
    while (const Line* line = source_.peek()) {
      const std::string_view text = line->text;
      if (!is_empty(text) && !is_aside(text) && !parts_puzzles(text)) return true;
      source_.take();
    }
    return false;
  }

  std::string place(LineNumber line) const {
    return name_.empty() ? fmt::format("line {}", line) : fmt::format("{}:{}", name_, line);
  }

  std::string made_id() const {
    return entries_ == 1 ? stem_of(name_) : fmt::format("{}-{}", stem_of(name_), entries_);
  }

  LineSource source_;
  JsonSplitter json_{source_};
  bool in_json_ = false;
  std::string name_;
  ReadOptions options_;
  std::int64_t entries_ = 0;
};

PuzzleReader::PuzzleReader(std::istream& input, std::string name, ReadOptions options)
    : state_(std::make_unique<State>(input, std::move(name), std::move(options))) {}

PuzzleReader::~PuzzleReader() = default;

std::optional<Entry> PuzzleReader::next() {
  return state_->next();
}

Puzzle read_puzzle(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  PuzzleReader reader(input, "", options);
  Entry entry = reader.next().value_or(Entry{});
  if (!entry.puzzle) throw Error(entry.error);
  if (const auto second = reader.next()) {
    throw Error(second->place + ": there is more than one puzzle");
  }
  return std::move(*entry.puzzle);
}

}  // namespace leaper
