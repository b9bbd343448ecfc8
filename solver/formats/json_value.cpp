#include "formats/json_value.hpp"

#include <iterator>

#include <nlohmann/json.hpp>

#include "leaper/formats.hpp"

#include "formats/common/unicode.hpp"

namespace leaper {
namespace {

using Json = nlohmann::json;
using Type = JsonValue::Type;

/// A value takes a hundred bytes and its text may take two, so the limit on text is not enough.
constexpr std::size_t max_values = 1'000'000;

/// Feeds the parser, and counts the lines that it has passed.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    if (*at++ == '\n') ++*line;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }

  const char* at;
  LineNumber* line;
};

/// The cause in the library's message, without its place and its echo of the input.
std::string cause_of(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1);
  return std::string(
      message.substr(0, std::min(message.find("; last read"), message.find(" parsing '"))));
}

class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(LineNumber first_line) : line(first_line) {}

  bool null() override { return add(Type::null, ""); }
  bool boolean(bool flag) override { return add(Type::flag, flag ? "true" : "false"); }
  bool number_integer(std::int64_t n) override { return add(Type::number, std::to_string(n)); }
  bool number_unsigned(std::uint64_t n) override { return add(Type::number, std::to_string(n)); }
  bool number_float(double /*value*/, const std::string& text) override {
    return add(Type::number, text);
  }
  bool string(std::string& text) override { return add(Type::string, text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(std::string& text) override {
    key_ = text;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Type::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    throw LineError(line, "bad JSON: " + cause_of(error.what()));
  }

  JsonValue take_result() { return std::move(top_.children.at(0)); }

  LineNumber line;

 private:
  bool add(Type type, const std::string& text) {
    if (++values_ > max_values) {
      throw LineError(line,
                      "the JSON is past the limit of " + std::to_string(max_values) + " values");
    }
    open_.back()->children.push_back({type, text, std::exchange(key_, {}), line});
    return true;
  }
  bool open(Type type) {
    if (std::ssize(open_) > max_nesting) throw too_deep(line);
    add(type, "");
    open_.push_back(&open_.back()->children.back());
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  JsonValue top_;
  std::vector<JsonValue*> open_{&top_};
  std::string key_;
  std::size_t values_ = 0;
};

}  // namespace

JsonValue parse_json(const Line& json) {
  Builder builder(json.number);
  const CountingIterator begin{json.text.data(), &builder.line};
  const CountingIterator end{json.text.data() + json.text.size(), &builder.line};
  Json::sax_parse(begin, end, &builder, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return builder.take_result();
}

std::string json_number(double number) {
  return Json(number).dump();
}

std::string json_string(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return '"' + std::string(text) + '"';
  // JSON lets DEL and the C1 control codes stand, but they could steer a terminal.
  bool escape_all = false;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest).value_or(0);
    escape_all = escape_all || (character >= 0x7F && character < 0xA0);
  }
  return Json(text).dump(-1, ' ', escape_all, Json::error_handler_t::replace);
}

}  // namespace leaper
