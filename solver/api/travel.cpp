#include "api/travel.hpp"

namespace leaper::api {

void apply_ends(const Request& request, Task& task) {
  Puzzle& puzzle = task.puzzle;
  const auto on_board = [&](std::string_view name) {
    return parse_cell(name, puzzle.board.size());
  };
  for (const auto& [option, end] : {std::pair("to", &puzzle.to), std::pair("from", &puzzle.from)}) {
    if (const std::optional<NamedCell> named = request.parsed(option, on_board)) {
      *end = named->cell;
      task.notation = named->notation;
    }
  }
}

}  // namespace leaper::api
