#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

#include "api/json.hpp"
#include "formats/cell_names.hpp"

namespace leaper::api {

/// The JSON object of an answer's own fields. Copies share it.
class AnswerFields {
 public:
  AnswerFields();

  Json& json() { return *json_; }
  const Json& json() const { return *json_; }

 private:
  std::shared_ptr<Json> json_;
};

/// What a command found for one puzzle.
struct Answer {
  /// A field, to set or to read: answer["grade"] = "easy".
  Json& operator[](const char* key);
  const Json& operator[](const char* key) const;
  bool has(const char* key) const;
  /// The text of a field, or nothing if there is no such field.
  std::string text(const char* key) const;

  /// "unique", "found", "unknown", "error".
  std::string status;
  /// What a user should be told beside the answer.
  std::vector<std::string> notes;

  // These three fields can hold millions of cells, so they become JSON only as they are written.
  std::optional<std::vector<Path>> solutions;
  std::optional<Path> path;
  /// For each cell in reading order; -1 is none.
  std::optional<std::vector<int>> distances;

  /// For a command that prints puzzles: this one, whose JSON takes the place of the answer's.
  std::optional<Puzzle> made;
  AnswerFields fields;

  // Batch::answer_each fills in the rest.
  std::string id;
  double seconds = 0;
  /// The puzzle that was answered, with its piece and its ends as they were used.
  Puzzle puzzle;
  /// How the request named its cells.
  Notation notation = Notation::row_column;
  /// Whether it is the only puzzle of the request.
  bool alone = true;
};

/// Gives the answer's line of JSON to `write`, in pieces if it is long.
void write_json(const Answer& answer, const std::function<void(std::string_view)>& write);

/// A row of the board with `numbers`, which are in reading order; a negative one is a blank. Each
/// cell is padded to `width`. It is quick enough for millions of cells.
std::string number_row(const Board& board, const std::vector<int>& numbers, int row,
                       std::size_t width = 0);

}  // namespace leaper::api
