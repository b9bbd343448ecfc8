#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "leaper/formats.hpp"

#include "api/request.hpp"

namespace leaper::api {

/// Puzzles, one at a time. It gives at least one entry, if only an error.
class PuzzleSource {
 public:
  virtual ~PuzzleSource() = default;

  virtual std::optional<Entry> next() = 0;
  /// Whether it is known that no puzzle follows.
  virtual bool at_end() = 0;
};

struct File {
  std::string name;
  std::string bytes;
};

/// The value of an option: a text, a puzzle's own JSON, {"name", "text"} or {"name", "bytes"}.
File file_of(const Json& value, std::string_view option);

/// The puzzles in the value of `option`, which is a file or a list of the last two kinds. Without
/// the option: the blank board of the size.
std::unique_ptr<PuzzleSource> open_text(const Request& request, std::string_view option,
                                        const ReadOptions& options);

/// A source of this entry alone.
std::unique_ptr<PuzzleSource> open_entry(Entry entry);

/// The board of `options.size`, which must be set.
Entry blank_board(const ReadOptions& options);

/// A fault whose message names its own file.
class FileError : public Error {
 public:
  using Error::Error;
};

/// The source's one entry. Throws FileError if there are more.
Entry only_entry(PuzzleSource& source);

}  // namespace leaper::api
