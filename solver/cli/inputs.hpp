#pragma once

#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/formats.hpp"

namespace leaper::cli {

/// The puzzles of several files, one at a time. "-" is standard input. With no file it gives the
/// blank board of `options.size`, or failing that reads standard input.
class Inputs {
 public:
  Inputs(std::vector<std::string> files, ReadOptions options);

  /// A file that cannot be opened gives an entry with an error.
  std::optional<Entry> next();

  /// Whether no puzzle follows. False, rather than a wait, while a pipe has nothing to say.
  bool at_end();

 private:
  std::optional<Entry> read();
  std::optional<Entry> open_next_file();

  std::vector<std::string> files_;
  std::size_t opened_ = 0;
  ReadOptions options_;
  std::unique_ptr<std::istream> stream_;
  std::unique_ptr<PuzzleReader> reader_;
  std::optional<Entry> read_ahead_;
};

/// A fault whose message names its own file.
class FileError : public Error {
 public:
  using Error::Error;
};

/// The one puzzle of a file, its notes printed. Throws FileError if it is bad, or if there are
/// more.
Puzzle read_one_puzzle(const std::vector<std::string>& files, const ReadOptions& options);

}  // namespace leaper::cli
