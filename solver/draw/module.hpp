#pragma once

#include <string>

// Cairo, Pango and cpp-httplib bring some fifty shared libraries, which take far longer to load
// than a puzzle takes to check. So the two files that use them are modules, loaded on first use.
namespace leaper::draw {

/// The folder that holds modules/, if that is not the program's. Call it before any other thread
/// runs.
void set_home(const std::string& folder);

/// The address of a function in the module of that name, which stays loaded. Throws Error if the
/// module cannot be loaded.
void* module_symbol(const std::string& name, const char* function);

template <typename Function>
Function* module_function(const std::string& name, const char* function) {
  return reinterpret_cast<Function*>(module_symbol(name, function));
}

}  // namespace leaper::draw
