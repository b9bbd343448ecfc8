// leaper._engine. A request runs on a thread of its own, which never touches Python. The caller's
// thread waits for its events without the GIL, and so is free to see Ctrl-C.

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "leaper/api.hpp"
#include "leaper/error.hpp"
#include "leaper/version.hpp"

#include "api/command.hpp"
#include "draw/module.hpp"

namespace leaper::python {
namespace {

namespace nb = nanobind;

/// A request goes no further ahead of its reader, so `design` makes few puzzles that nobody takes.
constexpr std::size_t most_waiting_events = 16;
constexpr std::chrono::milliseconds time_between_looks{50};

class Call {
 public:
  explicit Call(std::string request)
      : worker_([this, own = std::move(request)](const std::stop_token& stop) { run(own, stop); }) {
  }

  /// Nothing at the end. Raises what the request threw, or what a signal's handler does.
  std::optional<std::string> next_event() {
    while (!await_event()) {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    }
    const std::lock_guard lock(mutex_);
    if (events_.empty()) {
      if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
      return std::nullopt;
    }
    std::string event = std::move(events_.front());
    events_.pop_front();
    changed_.notify_all();
    return event;
  }

  /// Returns once the search has ended.
  void stop() {
    const nb::gil_scoped_release unlocked;
    worker_ = {};
  }

 private:
  bool await_event() {
    const nb::gil_scoped_release unlocked;
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, time_between_looks, [&] { return ended_ || !events_.empty(); });
  }

  void run(const std::string& request, const std::stop_token& stop) {
    static const int processors = std::max(1U, std::thread::hardware_concurrency());
    std::exception_ptr failure;
    try {
      call(request, {.stop = stop, .threads = processors}, [&](std::string_view event) {
        std::unique_lock lock(mutex_);
        if (!changed_.wait(lock, stop, [&] { return events_.size() < most_waiting_events; }))
          return;
        events_.emplace_back(event);
        changed_.notify_all();
      });
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    failure_ = failure;
    ended_ = true;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::string> events_;
  std::exception_ptr failure_;
  bool ended_ = false;
  std::jthread worker_;  // Last, so that it starts after the others and ends before them.
};

/// Each command's name and summary, with the name, value and help of each option.
auto command_table() {
  using Text = std::string_view;
  using Options = std::vector<std::tuple<Text, Text, Text>>;
  std::vector<std::tuple<Text, Text, Options>> table;
  for (const api::Command& command : api::commands()) {
    Options options;
    for (const api::Option& option : api::all_options(command)) {
      options.emplace_back(option.long_name(), option.value, option.help);
    }
    table.emplace_back(command.name, command.summary, std::move(options));
  }
  return table;
}

}  // namespace
}  // namespace leaper::python

NB_MODULE(_engine, module) {
  using leaper::python::Call;
  // A generator that is left unfinished at exit holds a Call, which is no leak of ours.
  nanobind::set_leak_warnings(false);
  const nanobind::exception<leaper::Error> error(module, "Error", PyExc_ValueError);
  error.attr("__module__") = "leaper";
  error.attr("__doc__") = "A bad puzzle, a bad option or an impossible request.";
  nanobind::class_<Call>(module, "Call")
      .def(nanobind::init<std::string>())
      .def("next_event", &Call::next_event)
      .def("stop", &Call::stop);
  module.def("commands", leaper::python::command_table);
  module.def("set_home", leaper::draw::set_home);
  module.def("version", leaper::version);
}
