#include "api/sources.hpp"

#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace leaper::api {
namespace {

class TextSource : public PuzzleSource {
 public:
  TextSource(std::vector<File> files, ReadOptions options)
      : files_(std::move(files)), options_(std::move(options)), ahead_(read()) {}

  std::optional<Entry> next() override {
    return ahead_ ? std::exchange(ahead_, read()) : std::nullopt;
  }
  bool at_end() override { return !ahead_; }

 private:
  std::optional<Entry> read() {
    if (std::optional<Entry> entry = reader_ ? reader_->next() : std::nullopt) return entry;
    if (opened_ == files_.size()) return std::nullopt;
    const File& file = files_[opened_++];
    stream_ = std::istringstream(file.bytes);
    return reader_.emplace(stream_, file.name, options_).next();
  }

  std::vector<File> files_;
  std::size_t opened_ = 0;
  ReadOptions options_;
  std::istringstream stream_;
  std::optional<PuzzleReader> reader_;
  std::optional<Entry> ahead_;
};

bool is_file(const Json& value) {
  return value.contains("text") || value.contains("bytes");
}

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
  std::vector<File> files;
  if (value.is_array() && !value.empty() && std::all_of(value.begin(), value.end(), is_file)) {
    for (const Json& file : value) files.push_back(file_of(file, option));
  } else {
    files.push_back(file_of(value, option));
  }
  return std::make_unique<TextSource>(std::move(files), options);
}

File file_of(const Json& value, std::string_view option) try {
  const std::string unnamed(option);
  if (!is_file(value))
    return {unnamed, value.is_string() ? value.get<std::string>() : json_line(value)};
  const auto bytes = value.value("bytes", std::vector<std::uint8_t>());
  return {value.value("name", unnamed),
          value.value("text", std::string(bytes.begin(), bytes.end()))};
} catch (const Json::type_error&) {
  throw Error(fmt::format(
      "the name and the text of '{}' must be strings, and its bytes a list of numbers", option));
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
  if (const std::optional<Entry> second = source.next()) {
    if (!entry.puzzle) throw FileError(entry.error);
    throw FileError(second->place + ": a second puzzle, where one was expected");
  }
  return entry;
}

}  // namespace leaper::api
