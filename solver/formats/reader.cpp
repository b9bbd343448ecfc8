#include <sstream>

#include <fmt/core.h>

#include "leaper/formats.hpp"

#include "formats/draft.hpp"
#include "formats/json_format.hpp"
#include "formats/source.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace {

/// "puzzles/ali-baba.txt" gives "ali-baba".
std::string stem_of(std::string_view name) {
  name.remove_prefix(name.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  return std::string(dot == 0 ? name : name.substr(0, dot));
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
    } catch (const LineError& error) {
      entry.error = fmt::format("{}: {}", place(error.line()), error.what());
    } catch (const Error& error) {
      entry.error = fmt::format("{}: {}", place(draft.line), error.what());
    }
    ++entries_;
    entry.id = draft.fields[Key::id].value.text;
    if (entry.id.empty()) entry.id = made_id();
    entry.place = place(draft.line);
    if (entry.puzzle) entry.notes = std::move(draft.notes);
    return entry;
  }

 private:
  /// False at the end of the input.
  bool read(Draft& draft) {
    while (source_.peek() != nullptr && trim(source_.peek()->text).empty()) source_.take();
    if (source_.peek() == nullptr) return false;
    draft.line = source_.peek()->number;
    read_json(take_json_object(source_), options_, draft);
    return true;
  }

  std::string place(LineNumber line) const {
    return name_.empty() ? fmt::format("line {}", line) : fmt::format("{}:{}", name_, line);
  }

  std::string made_id() const {
    return entries_ == 1 ? stem_of(name_) : fmt::format("{}-{}", stem_of(name_), entries_);
  }

  Source source_;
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
