#include "draw/module.hpp"

#include <filesystem>

#include <boost/dll/runtime_symbol_info.hpp>
#include <dlfcn.h>

#include "leaper/error.hpp"

namespace leaper::draw {
namespace {

std::filesystem::path& home_folder() {
  static std::filesystem::path folder = boost::dll::program_location().parent_path();
  return folder;
}

}  // namespace

void set_home(const std::string& folder) {
  home_folder() = folder;
}

void* module_symbol(const std::string& name, const char* function) {
  const std::filesystem::path& home = home_folder();
  const std::string file = "leaper-" + name + ".so";
  const std::filesystem::path as_built = home / "modules" / file;
  const std::filesystem::path path =
      exists(as_built) ? as_built : (home / LEAPER_INSTALLED_MODULES / file).lexically_normal();
  void* handle = dlopen(path.c_str(), RTLD_LAZY);
  void* address = handle == nullptr ? nullptr : dlsym(handle, function);
  if (address == nullptr) throw Error(std::string("cannot load a part of Leaper: ") + dlerror());
  return address;
}

}  // namespace leaper::draw
