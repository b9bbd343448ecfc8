#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "draw/view.hpp"
#include "studio/server.hpp"

namespace leaper::cli {
namespace {

constexpr int highest_port = 65535;

Exit run_studio(const Arguments& arguments) {
  studio::Settings settings{.threads = arguments.limits(program_limits()).threads};
  settings.seconds = arguments.timeout().value_or(settings.seconds);
  if (arguments.has("puzzle") || arguments.has("size")) {
    const ReadOptions reading = arguments.read_options(Purpose::numbered, arguments.has("puzzle"));
    const Entry first = api::only_entry(*open_files(arguments, "puzzle", reading));
    for (const std::string& line : first.notes) note(line);
    draw::require_viewable(first.puzzle.value().board.size());
    settings.first_puzzle = write_puzzle(first.puzzle.value(), Format::json);
  }
  arguments.require_all_read();
  studio::serve(settings, arguments.integer("port", 0, highest_port), interruption(),
                [&](int port) {
                  const std::string url = fmt::format("http://127.0.0.1:{}/", port);
                  const Json answer{
                      {"id", "studio"}, {"status", "listening"}, {"seconds", 0.0}, {"url", url}};
                  print((arguments.json() ? json_line(answer) : url) + '\n');
                  note("open that address in a browser; Ctrl-C stops the studio");
                });
  return Exit::yes;
}

const Registration studio_command({
    .row =
        {
            .name = "studio",
            .summary = "edit, check, play and export puzzles in your browser",
        },
    .group = Group::publish,
    .operands = "[FILE]",
    .examples = {"leaper studio", "leaper studio puzzles/ali-baba.txt --port 9000"},
    .flags = {{"port", "N", "listen on this port (default 8640; 0 for any that is free)"}},
    .run = run_studio,
});

}  // namespace
}  // namespace leaper::cli
