# pip builds this: see docs/python.md. It takes in the library, without the server.
cmake_minimum_required(VERSION 3.22)
project(leaper_python LANGUAGES CXX)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise any function might be replaced at load time, and none could be inlined.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
find_package(PkgConfig)
if(PkgConfig_FOUND)
  pkg_check_modules(PANGO_CAIRO pangocairo)
endif()
set(LEAPER_CAIRO "${PANGO_CAIRO_FOUND}" CACHE BOOL "Build the module that draws PNG and PDF")
# A source distribution holds the project in project/.
find_path(LEAPER_ROOT include/leaper/api.hpp REQUIRED NO_CACHE NO_DEFAULT_PATH
          PATHS ${PROJECT_SOURCE_DIR}/project ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${LEAPER_ROOT} leaper)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
nanobind_add_module(_engine engine.cpp)
target_include_directories(_engine PRIVATE ${LEAPER_ROOT}/solver)
target_link_libraries(_engine PRIVATE leaper::leaper nlohmann_json::nlohmann_json)

# Each command's function is written from the engine's own table, so that the two cannot differ.
set(functions ${CMAKE_CURRENT_BINARY_DIR}/_commands.py)
set(writer ${CMAKE_CURRENT_SOURCE_DIR}/write_commands.py)
add_custom_command(OUTPUT ${functions} DEPENDS _engine ${writer} VERBATIM
                   COMMAND Python::Interpreter -B ${writer} $<TARGET_FILE_DIR:_engine> ${functions})
add_custom_target(functions ALL DEPENDS ${functions})

install(TARGETS _engine LIBRARY DESTINATION leaper COMPONENT python)
if(LEAPER_CAIRO)
  install(TARGETS leaper_cairo LIBRARY DESTINATION leaper/modules COMPONENT python)
endif()
install(FILES ${functions} DESTINATION leaper COMPONENT python)
