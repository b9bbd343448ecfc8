#include "cli/document_files.hpp"

#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "cli/whole_file.hpp"

namespace leaper::cli {

DocumentFiles::DocumentFiles(const Arguments& arguments)
    : arguments_(arguments), name_(arguments.text("output").value_or("")) {
  if (name_.empty()) return;
  require_writable(name_);
  require_not_an_input(arguments, name_);
}

void DocumentFiles::add(const std::string& bytes) {
  if (++count_ == 1) first_ = bytes;
  if (count_ == 2) write_numbered(1, first_);
  if (count_ >= 2) write_numbered(count_, bytes);
}

void DocumentFiles::finish() const {
  if (count_ == 1) write_whole_file(name_, first_);
  if (count_ == 0 && !name_.empty())
    note(fmt::format("nothing was drawn, so {} was not written", name_));
}

void DocumentFiles::write_numbered(int number, const std::string& bytes) const {
  const std::string name = std::string(name_).insert(name_.rfind('.'), fmt::format("-{}", number));
  if (number == 1) note(fmt::format("there are several pictures: {} is the first", name));
  require_not_an_input(arguments_, name);
  write_whole_file(name, bytes);
}

}  // namespace leaper::cli
