#include "api/answer.hpp"

#include <nlohmann/json.hpp>

#include "leaper/formats.hpp"

#include "formats/common/packing.hpp"
#include "rules/labels.hpp"

namespace leaper::api {
namespace {

constexpr std::size_t bytes_per_write = 1 << 16;

std::string padded_base64(std::string_view bytes) {
  std::string text = to_base64(bytes);
  return text.append((4 - text.size() % 4) % 4, '=');
}

}  // namespace

AnswerFields::AnswerFields() : json_(std::make_shared<Json>(Json::object())) {}

Json& Answer::operator[](const char* key) {
  return fields.json()[key];
}

const Json& Answer::operator[](const char* key) const {
  return fields.json().at(key);
}

bool Answer::has(const char* key) const {
  return fields.json().contains(key);
}

std::string Answer::text(const char* key) const {
  return fields.json().value(key, "");
}

void write_json(const Answer& answer, const std::function<void(std::string_view)>& write) {
  if (answer.is_bare_puzzle()) return write(write_puzzle(*answer.made, Format::json));
  Json head{{"id", answer.id}, {"status", answer.status}, {"seconds", answer.seconds}};
  if (answer.puzzle.piece) head["piece"] = answer.puzzle.piece->name();
  head.update(answer.fields.json());
  if (!answer.summary.empty()) head["summary"] = answer.summary;
  if (!answer.rules.empty()) head["rules"] = answer.rules;
  if (!answer.details.empty()) head["details"] = answer.details;
  if (!answer.notes.empty()) head["notes"] = answer.notes;
  if (const auto& document = answer.document) {
    head[document->is_text() ? "text" : "base64"] =
        document->is_text() ? document->bytes : padded_base64(document->bytes);
  }
  std::string text = json_line(head);
  text.pop_back();
  if (answer.made)
    text.append(R"(,"puzzle":)").append(write_puzzle(*answer.made, Format::json)).pop_back();

  const auto add_list = [&](std::string_view key, std::size_t count, const auto& add_item) {
    text.append(",\"").append(key).append("\":[");
    for (std::size_t index = 0; index < count; ++index) {
      if (index > 0) text += ',';
      add_item(index);
      if (text.size() < bytes_per_write) continue;
      write(text);
      text.clear();
    }
    text += ']';
  };
  // Neither a cell's name nor a row of numbers has anything to escape.
  const auto add_plain = [&](const std::string& plain) { ((text += '"') += plain) += '"'; };
  const Board& board = answer.puzzle.board;
  if (const auto& paths = answer.solutions) {
    add_list("solutions", paths->size(),
             [&](std::size_t index) { text += json_line(grid_rows(board, (*paths)[index])); });
  }
  if (const auto& paths = answer.solutions; paths && !answer.puzzle.labels.empty()) {
    add_list("spelled", paths->size(), [&](std::size_t index) {
      text += json_line(reading_of(answer.puzzle, (*paths)[index]));
    });
  }
  if (const auto& path = answer.path) {
    add_list("path", path->size(), [&](std::size_t at) { add_plain(to_string((*path)[at])); });
  }
  if (const auto& distances = answer.distances) {
    add_list("distances", board.rows(),
             [&](std::size_t row) { add_plain(number_row(board, *distances, row)); });
  }
  write(text += "}\n");
}

std::string number_row(const Board& board, const std::vector<int>& numbers, int row,
                       std::size_t width) {
  std::string line;
  for (int col = 0; col < board.cols(); ++col) {
    const int number = numbers[board.size().index({row, col})];
    const std::string token = number >= 0                  ? std::to_string(number)
                              : board.is_open({row, col})  ? "."
                              : board.is_thief({row, col}) ? "#"
                                                           : ">";
    line.append(width - std::min(width, token.size()) + (col > 0 ? 1 : 0), ' ') += token;
  }
  return line;
}

}  // namespace leaper::api
