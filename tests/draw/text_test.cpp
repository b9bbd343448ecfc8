#include "draw/markup.hpp"
#include "draw/text_widths.hpp"
#include "support/catch.hpp"

namespace leaper::draw {
namespace {

using Lines = std::vector<std::string>;

TEST_CASE("text wraps between words, and within a word only if that is too wide") {
  const auto lines = [](const char* words, const char* room, int most_lines = 9) {
    return wrapped({.words = words, .most_lines = most_lines}, text_width(room, {}) + 0.01);
  };
  CHECK(lines("one  two one", "one two") == Lines{"one two", "one"});
  CHECK(lines("one\u2028two", "one two") == Lines{"one", "two"});
  CHECK(lines("马马马马马", "马马") == Lines{"马马", "马马", "马"});
  CHECK(lines("e\u0301e\u0301", "e") == Lines{"e\u0301", "e\u0301"});
  CHECK(lines("one one one", "one", 2) == Lines{"one", "one…"});
  CHECK(lines("", "one").empty());
}

TEST_CASE("any bytes make sound markup") {
  CHECK(escaped_for_markup("<é>&\n") == "&lt;é&gt;&amp; ");
  CHECK(escaped_for_markup("a\xff<\xe9") == "a\uFFFD&lt;\uFFFD");
}

}  // namespace
}  // namespace leaper::draw
