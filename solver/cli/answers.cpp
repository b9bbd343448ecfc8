#include "cli/answers.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/inputs.hpp"
#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"

namespace leaper::cli {
namespace {

Exit exit_for(std::string_view status) {
  if (status == "error") return Exit::bad_input;
  if (status == "unknown") return Exit::unknown;
  return status == "none" || status == "multiple" ? Exit::no : Exit::yes;
}

Exit worse(Exit a, Exit b) {
  return a == Exit::bad_input || b == Exit::bad_input ? Exit::bad_input : std::max(a, b);
}

std::string_view parting(Prints prints) {
  return prints == Prints::results ? "\n" : prints == Prints::puzzles ? "===\n" : "";
}

void note_statistics(const Answer& answer) {
  const std::string whose = answer.alone ? "" : answer.id + ": ";
  if (answer["stats"].empty()) note(whose + "no search was needed, so there is nothing to count");
  for (const auto& counter : answer["stats"].items()) {
    note(fmt::format("{}{} {}", whose, counter.key(), json_line(counter.value())));
  }
}

/// A vast answer takes seconds to write out. One that Ctrl-C cut short is still wanted.
std::optional<Abandonable> while_writing(const Answer& answer) {
  if (answer.status == "unknown") return std::nullopt;
  return std::make_optional<Abandonable>();
}

class Printer {
 public:
  Printer(const Arguments& arguments, const Rendering& rendering)
      : json_(arguments.json()), rendering_(rendering) {}

  /// Does what it can beside other puzzles, and returns the rest.
  std::function<void()> prepare(Answer& answer) {
    const bool good = answer.status != "error";
    return [this, &answer,
            beforehand = good && rendering_.beforehand ? rendering_.beforehand(answer) : nullptr,
            text = good && !json_ ? text_of(answer) : "",
            afterwards = good && rendering_.afterwards ? rendering_.afterwards(answer) : nullptr] {
      if (beforehand) beforehand();
      deliver(answer, text);
      if (afterwards) afterwards();
    };
  }

  Exit exit() const { return exit_; }

 private:
  std::string text_of(const Answer& answer) const {
    if (!rendering_.text) return "";
    const std::optional<Abandonable> writing = while_writing(answer);
    if (answer.alone || rendering_.prints != Prints::results) return rendering_.text(answer);
    return styled(Style::bold, printable(answer.id)) + '\n' + rendering_.text(answer);
  }

  void deliver(const Answer& answer, const std::string& text) {
    if (answer.status == "error") note(answer.text("error"));
    if (json_ && (answer.made || !rendering_.puzzles_only)) {
      const std::optional<Abandonable> writing = while_writing(answer);
      api::write_json(answer, print);
    } else if (!text.empty()) {
      if (std::exchange(printed_, true)) print(parting(rendering_.prints));
      print(text);
    }
    // A puzzle's JSON has no place for them.
    if (answer.has("stats") && (!json_ || answer.made)) note_statistics(answer);
    exit_ = worse(exit_, exit_for(answer.status));
  }

  bool json_;
  const Rendering& rendering_;
  bool printed_ = false;
  Exit exit_ = Exit::yes;
};

}  // namespace

Exit print_answers(const Arguments& arguments, const Rendering& rendering) {
  Printer printer(arguments, rendering);
  const api::Frontend frontend{.limits = program_limits,
                               .open = open_files,
                               .on_answer = [&](Answer& answer) { return printer.prepare(answer); },
                               .on_note = note,
                               .on_solution = arguments.json() ? nullptr : rendering.on_solution,
                               .read = read_whole_input};
  const bool finished = api::run(arguments.command(), arguments, frontend);
  return worse(printer.exit(), finished ? Exit::yes : Exit::unknown);
}

std::string made_text(const Answer& answer) {
  return answer.made ? write_puzzle(*answer.made) : "";
}

}  // namespace leaper::cli
