#include "api/travel.hpp"

namespace leaper::api {

Ends::Ends(const Request& request) : request_(request) {
  // A cell's name can be understood only on a board, but two names are an error on any.
  request.text("from");
  request.text("to");
}

std::string cell_name(Cell cell, const Task& task) {
  return cell_name(cell, task.notation, task.puzzle.board.size());
}

Notation notation_of(const Request& request, Size size) {
  const std::optional<std::string> name = request.text(request.has("from") ? "from" : "to");
  return name ? parse_cell(*name, size).notation : Notation::row_column;
}

void Ends::apply(Task& task) const {
  Puzzle& puzzle = task.puzzle;
  const auto on_board = [&](std::string_view name) {
    return parse_cell(name, puzzle.board.size());
  };
  for (const auto& [option, end] : {std::pair("to", &puzzle.to), std::pair("from", &puzzle.from)}) {
    // The reader has found the cell of a marker.
    if (*end && !is_cell_name(request_.text(option).value_or(""))) continue;
    if (const std::optional<NamedCell> named = request_.parsed(option, on_board)) {
      *end = named->cell;
      task.notation = named->notation;
    }
  }
}

}  // namespace leaper::api
