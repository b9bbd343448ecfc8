#include "cli/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

#include "cli/interrupt.hpp"

namespace leaper::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

// Results, notes and the progress line share one screen.
std::mutex screen;
bool progress_shown = false;

bool is_capable_terminal(int file) {
  const char* terminal = std::getenv("TERM");
  return isatty(file) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

void erase_progress() {
  if (progress_shown) write_all(STDERR_FILENO, erase_line);
  progress_shown = false;
}

void show_progress(const Progress& progress, std::chrono::duration<double> elapsed) {
  if (elapsed.count() < 1) return;
  const std::string total = progress.total > 0 ? fmt::format(" of {}", progress.total) : "";
  const std::lock_guard lock(screen);
  write_all(STDERR_FILENO, fmt::format("{}leaper: {}{} {} in {:.0f} s (Ctrl-C stops)", erase_line,
                                       progress.done, total, progress.unit, elapsed.count()));
  progress_shown = true;
}

}  // namespace

void print(std::string_view text) {
  const std::lock_guard lock(screen);
  erase_progress();
  if (!write_all(STDOUT_FILENO, text)) {
    throw OutputFailure(errno, std::generic_category(), "cannot write to standard output");
  }
}

void note(std::string_view line) {
  const std::lock_guard lock(screen);
  erase_progress();
  write_all(STDERR_FILENO, fmt::format("leaper: {}\n", printable(line)));
}

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    // U+0080 to U+009F are control codes too.
    const bool wide_control = byte == 0xc2 && i + 1 < text.size() && (text[i + 1] & 0xe0) == 0x80;
    safe += byte < ' ' || byte == 0x7f || wide_control ? ' ' : text[i];
    if (wide_control) ++i;
  }
  return safe;
}

bool use_colour() {
  static const bool colour = [] {
    const char* refusal = std::getenv("NO_COLOR");
    return is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
  }();
  return colour;
}

std::string styled(Style style, std::string_view text) {
  // In the order of Style.
  constexpr std::array codes{"0", "1", "2", "1;32", "1;31", "1;7;33"};
  if (!use_colour() || style == Style::plain) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), text);
}

Limits program_limits() {
  static const int processors = std::max(1U, std::thread::hardware_concurrency());
  Limits limits{.stop = interruption(), .threads = processors};
  static const bool watched = is_capable_terminal(STDERR_FILENO);
  if (watched) {
    limits.on_progress = [start = Limits::Clock::now()](const Progress& progress) {
      show_progress(progress, Limits::Clock::now() - start);
    };
  }
  return limits;
}

}  // namespace leaper::cli
