#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "api/command.hpp"
#include "draw/embedded.hpp"
#include "rules/rule_words.hpp"
#include "rules/words.hpp"

namespace leaper::api {

/// The puzzles that come with the project.
const draw::EmbeddedFiles& gallery_files();

namespace {

void answer_catalogue(const Request& /*request*/, Batch& batch) {
  Answer answer{.status = "listed", .id = "catalogue"};
  answer["pieces"] = piece_names();
  answer.details.push_back(fmt::format("Pieces: {}.", fmt::join(piece_names(), ", ")));
  for (const auto& [path, text] : gallery_files()) {
    const Puzzle puzzle = read_puzzle(text);
    const std::string name = puzzle.title.empty() ? printed_name(puzzle) : puzzle.title;
    const std::string about = joined({to_string(puzzle.board.size()), puzzle.grade});
    answer["gallery"].push_back({{"puzzle", text}, {"name", name}, {"about", about}});
    answer.details.push_back(fmt::format("{}: {} ({})", path, name, about));
  }
  batch.deliver(std::move(answer));
}

}  // namespace

Command catalogue_command() {
  return {
      .name = "catalogue",
      .summary = "list the named pieces and the sample puzzles",
      .handler = answer_catalogue,
      .reads_boards = false,
  };
}

}  // namespace leaper::api
