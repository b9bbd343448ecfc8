#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace leaper::cli {

/// Writes the documents of a command to the file that -o names. Of several, out.png becomes
/// out-1.png, out-2.png and so on.
class DocumentFiles {
 public:
  /// Throws Error for a name that cannot be written, so make this before any long work.
  explicit DocumentFiles(const Arguments& arguments);

  void add(const std::string& bytes);
  /// Writes what is still held back.
  void finish() const;

 private:
  void write_numbered(int number, const std::string& bytes) const;

  const Arguments& arguments_;
  /// Empty without -o.
  std::string name_;
  /// The first file's name depends on whether a second comes.
  std::string first_;
  int count_ = 0;
};

}  // namespace leaper::cli
