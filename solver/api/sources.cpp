#include "api/sources.hpp"

#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace leaper::api {
namespace {

class TextSource : public PuzzleSource {
 public:
  TextSource(const std::string& text, std::string name, const ReadOptions& options)
      : stream_(text), reader_(stream_, std::move(name), options), ahead_(reader_.next()) {}

  std::optional<Entry> next() override {
    return ahead_ ? std::exchange(ahead_, reader_.next()) : std::nullopt;
  }
  bool at_end() override { return !ahead_; }

 private:
  std::istringstream stream_;
  PuzzleReader reader_;
  std::optional<Entry> ahead_;
};

class EntrySource : public PuzzleSource {
 public:
  explicit EntrySource(Entry entry) : entry_(std::move(entry)) {}

  std::optional<Entry> next() override { return std::exchange(entry_, std::nullopt); }
  bool at_end() override { return !entry_; }

 private:
  std::optional<Entry> entry_;
};

}  // namespace

std::unique_ptr<PuzzleSource> open_text(const Request& request, std::string_view option,
                                        const ReadOptions& options) {
  if (!request.has(option)) {
    if (!options.size) throw Error("there is no puzzle: give one, or the size of a blank board");
    return open_entry(blank_board(options));
  }
  const Json& value = request.at(option);
  const std::string unnamed(option);
  if (!value.contains("text") && !value.contains("bytes")) {
    const std::string text = value.is_string() ? value.get<std::string>() : json_line(value);
    return std::make_unique<TextSource>(text, unnamed, options);
  }
  try {
    const auto bytes = value.value("bytes", std::vector<std::uint8_t>());
    const std::string text = value.value("text", std::string(bytes.begin(), bytes.end()));
    return std::make_unique<TextSource>(text, value.value("name", unnamed), options);
  } catch (const Json::type_error&) {
    throw Error(
        fmt::format("the name and the text of '{}' must be strings, and its bytes a list "
                    "of numbers",
                    option));
  }
}

std::unique_ptr<PuzzleSource> open_entry(Entry entry) {
  return std::make_unique<EntrySource>(std::move(entry));
}

// It comes from no file, so its messages name no place.
Entry blank_board(const ReadOptions& options) {
  std::istringstream nothing("{}");
  Entry entry = PuzzleReader(nothing, "", options).next().value();
  if (entry.error.starts_with(entry.place + ": ")) entry.error.erase(0, entry.place.size() + 2);
  entry.id = options.hexagon ? "hexagon-" + std::to_string(*options.hexagon)
                             : to_string(options.size.value());
  entry.place.clear();
  return entry;
}

Entry only_entry(PuzzleSource& source) {
  Entry entry = source.next().value();
  if (!entry.puzzle) throw FileError(entry.error);
  if (const std::optional<Entry> second = source.next()) {
    throw FileError(second->place + ": a second puzzle, where one was expected");
  }
  return entry;
}

}  // namespace leaper::api
