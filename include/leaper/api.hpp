#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "leaper/limits.hpp"

namespace leaper {

/// Gets one JSON object for each event, in order, and never from two threads at once:
///   {"event":"note","text":"..."}           what the program prints on standard error
///   {"event":"answer","answer":{...}}       with "stream": each answer, as soon as it is made
///   {"event":"solution","solution":[...]}   with "stream": each grid that `solve` lists
///   {"event":"route","path":[...]}          with "stream": each route that `route` lists
using EventHandler = std::function<void(std::string_view event)>;

/// Runs a command of the program, and returns what it prints with --json: a line for each puzzle.
/// The request is a JSON object with "command", "puzzle" and that command's options:
///   {"command":"check","puzzle":"1 . 4\n6 . .","piece":"king","explain":true}
/// With "stream":true the answers go to `on_event` and are not kept. No file is opened.
/// A bad puzzle is an answer whose status is "error". A bad request throws Error.
std::string call(std::string_view request, const Limits& limits = {},
                 const EventHandler& on_event = {});

}  // namespace leaper
