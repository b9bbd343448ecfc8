#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "draw/view.hpp"
#include "formats/record.hpp"
#include "studio/server.hpp"

namespace leaper::cli {
namespace {

constexpr int highest_port = 65535;

Exit run_studio(const Arguments& arguments) {
  studio::Settings settings{.threads = arguments.threads()};
  settings.seconds = arguments.timeout().value_or(settings.seconds);
  const ReadOptions reading = arguments.read_options(Purpose::numbered);
  if (!arguments.operands().empty() || reading.size) {
    const Puzzle puzzle = read_one_puzzle(arguments.operands(), reading);
    draw::require_viewable(puzzle.board.size());
    settings.first_puzzle = write_puzzle(puzzle, Format::json);
  }
  studio::serve(
      settings, arguments.integer("port", 0, highest_port), interruption(), [&](int port) {
        const std::string url = fmt::format("http://127.0.0.1:{}/", port);
        Record record;
        record.set("id", "studio").set("status", "listening").set("seconds", 0.0).set("url", url);
        print((arguments.json() ? record.dump() : url) + '\n');
        note("open that address in a browser; Ctrl-C stops the studio");
      });
  return Exit::yes;
}

const Registration studio_command({
    .name = "studio",
    .group = Group::publish,
    .summary = "edit, check, play and export puzzles in your browser",
    .operands = "[FILE]",
    .examples = {"leaper studio", "leaper studio puzzles/ali-baba.txt --port 9000"},
    .options = {{"port", "N", "listen on this port (default 8640; 0 for any that is free)"}},
    .run = run_studio,
});

}  // namespace
}  // namespace leaper::cli
