# Upstream has a CMake package, and Debian a pkg-config file.
find_package(httplib CONFIG QUIET)
if(httplib_FOUND)
  leaper_module(http http/http_server.cpp httplib::httplib)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib>=0.11)
  leaper_module(http http/http_server.cpp PkgConfig::HTTPLIB)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper_studio STATIC ${sources})
leaper_configure(leaper_studio)
target_link_libraries(leaper_studio PUBLIC leaper PRIVATE nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)

file(GLOB web_files CONFIGURE_DEPENDS web/*)
leaper_embed(leaper_studio studio::page_files ${web_files})
