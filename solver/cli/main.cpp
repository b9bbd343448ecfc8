#include <ios>
#include <new>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/version.hpp"

#include "cli/answers.hpp"
#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/interrupt.hpp"
#include "cli/manual.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

Exit show(std::string_view text) {
  print(text);
  return Exit::yes;
}

Exit dispatch(const std::vector<std::string>& words) {
  if (words.empty()) {
    print(overview_text());
    return Exit::bad_input;
  }
  const std::string& first = words.front();
  if (first == "--version" || first == "version")
    return show(fmt::format("leaper {}\n", version()));
  if (first == "--man") return show(man_page());
  if (first == "--bash-completion") return show(bash_completion());
  if (first == "--help" || first == "-h" || first == "help") {
    return show(words.size() > 1 ? help_text(find_subcommand(words[1])) : overview_text());
  }
  if (first.starts_with('-'))
    throw Error("the command comes first, then options; see leaper --help");

  const Subcommand& command = find_subcommand(first);
  const Arguments arguments = parse_arguments(command, {words.begin() + 1, words.end()});
  if (arguments.has("help")) return show(help_text(command));
  watch_for_interrupt();
  return command.run ? command.run(arguments) : print_answers(command, arguments);
}

Exit run(const std::vector<std::string>& words) {
  try {
    const Exit exit = dispatch(words);
    print("");  // Erases any progress line.
    return exit;
  } catch (const OutputFailure& failure) {
    if (failure.code() != std::errc::broken_pipe) note(failure.what());
  } catch (const std::bad_alloc&) {
    note("out of memory");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return Exit::bad_input;
}

}  // namespace
}  // namespace leaper::cli

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const leaper::cli::Exit exit = leaper::cli::run({argv + 1, argv + argc});
  leaper::cli::end_if_interrupted();
  return static_cast<int>(exit);
}
