// Stands in for draw/module.cpp: a browser loads no shared library.

#include "leaper/error.hpp"

#include "draw/module.hpp"

namespace leaper::draw {

void* module_symbol(const std::string& name, const char* /*function*/) {
  throw Error("the site has no " + name + " module");
}

}  // namespace leaper::draw
