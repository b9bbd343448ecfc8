#include "cli/inputs.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "leaper/error.hpp"

#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "formats/cell_names.hpp"
#include "formats/link.hpp"

namespace leaper::cli {
namespace {

// Long enough for a writer that has said all it will to close its end.
constexpr int pipe_patience_ms = 50;

bool standard_input_is_ready() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return std::cin.eof() || std::cin.rdbuf()->in_avail() > 0 ||
         poll(&input, 1, pipe_patience_ms) != 0;
}

// Whether a pipe or a file has brought text. None of it is taken, as it may be a script's own.
bool standard_input_has_text() {
  int bytes = 0;
  return isatty(STDIN_FILENO) == 0 && ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes > 0;
}

bool is_folder(const std::string& path) {
  struct stat facts {};
  return stat(path.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode);
}

template <typename Parse>
bool parses(const Parse& parse) {
  try {
    parse();
    return true;
  } catch (const Error&) {
    return false;
  }
}

// For `leaper tour 8x8` and `leaper route a1 h8`.
std::string advice_on_operand(const std::string& word, Purpose purpose) {
  constexpr Size ample{1000, 26};
  if (parses([&] { parse_size(word); })) return "; for a blank board, use --size " + word;
  const bool cell = purpose != Purpose::numbered && parses([&] { parse_cell(word, ample); });
  return cell ? "; for a cell, use --from or --to" : "";
}

Entry unreadable(const std::string& file, int cause, std::string_view advice = "") {
  return {.error = fmt::format("{}: {}{}", file, std::generic_category().message(cause), advice),
          .id = file,
          .place = file};
}

class Inputs : public api::PuzzleSource {
 public:
  Inputs(std::vector<std::string> files, ReadOptions options);

  std::optional<Entry> next() override;
  /// False, rather than a wait, while a pipe has nothing to say.
  bool at_end() override;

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

Inputs::Inputs(std::vector<std::string> files, ReadOptions options)
    : files_(std::move(files)), options_(std::move(options)) {
  if (!files_.empty()) return;
  if (options_.size) {
    read_ahead_ = api::blank_board(options_);
    if (options_.answer) return;  // Standard input may hold that.
    // A missed grid would make a numbered puzzle's answer look right, so that is worth a wait.
    if (options_.purpose == Purpose::numbered) standard_input_is_ready();
    if (standard_input_has_text()) {
      note("this is a blank board; to read the grid on standard input, give - as the file");
    }
  } else {
    files_.emplace_back("-");
  }
}

std::optional<Entry> Inputs::next() {
  return read_ahead_ ? std::exchange(read_ahead_, std::nullopt) : read();
}

bool Inputs::at_end() {
  if (read_ahead_ || opened_ < files_.size()) return false;
  if (reader_ && !stream_ && !standard_input_is_ready()) return false;
  read_ahead_ = read();
  return !read_ahead_;
}

std::optional<Entry> Inputs::read() {
  const Abandonable waiting;
  while (true) {
    if (reader_) {
      if (std::optional<Entry> entry = reader_->next()) return entry;
      reader_.reset();
    }
    if (opened_ == files_.size()) return std::nullopt;
    if (std::optional<Entry> failure = open_next_file()) return failure;
  }
}

std::optional<Entry> Inputs::open_next_file() {
  const std::string& file = files_[opened_++];
  stream_.reset();
  if (file == "-") {
    if (isatty(STDIN_FILENO) != 0) note("type or paste a puzzle, then press Ctrl-D");
    reader_ = std::make_unique<PuzzleReader>(std::cin, "stdin", options_);
    return std::nullopt;
  }
  if (is_folder(file)) return unreadable(file, EISDIR);
  stream_ = std::make_unique<std::ifstream>(file, std::ios::binary);
  if (!*stream_ && is_link(file)) {
    stream_ = std::make_unique<std::istringstream>(file);
    reader_ = std::make_unique<PuzzleReader>(*stream_, "link", options_);
    return std::nullopt;
  }
  if (!*stream_) {
    const int cause = errno;
    return unreadable(file, cause, advice_on_operand(file, options_.purpose));
  }
  reader_ = std::make_unique<PuzzleReader>(*stream_, file, options_);
  return std::nullopt;
}

}  // namespace

std::unique_ptr<api::PuzzleSource> open_files(const api::Request& request, std::string_view option,
                                              const ReadOptions& options) {
  std::vector<std::string> files = request.texts(option);
  if (option != "puzzle") files = {request.text(option).value()};
  return std::make_unique<Inputs>(std::move(files), options);
}

std::string read_whole_input(const std::string& file) {
  const Abandonable waiting;
  if (is_folder(file)) throw Error(unreadable(file, EISDIR).error);
  std::ifstream stream;
  if (file != "-") stream.open(file, std::ios::binary);
  if (!stream) throw Error(unreadable(file, errno).error);
  return {std::istreambuf_iterator<char>(file == "-" ? std::cin : stream), {}};
}

void require_not_an_input(const Arguments& arguments, const std::string& path) {
  struct stat output {};
  if (stat(path.c_str(), &output) != 0) return;
  for (const std::string& input : arguments.inputs()) {
    struct stat facts {};
    if ((input == "-" ? fstat(STDIN_FILENO, &facts) : stat(input.c_str(), &facts)) != 0) continue;
    if (facts.st_dev != output.st_dev || facts.st_ino != output.st_ino) continue;
    throw Error(fmt::format("cannot write {}: it is the same file as {}, which would be lost", path,
                            input == "-" ? "standard input" : "the input " + input));
  }
}

}  // namespace leaper::cli
