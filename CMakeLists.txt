cmake_minimum_required(VERSION 3.22)
project(leaper VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solve, prove unique and design jump puzzles")

option(LEAPER_PROGRAM "Build the leaper program, with the studio" ${PROJECT_IS_TOP_LEVEL})
option(LEAPER_CAIRO "Build the module that draws PNG and PDF" ${LEAPER_PROGRAM})
option(LEAPER_TESTS "Build the tests and benchmarks" OFF)
option(LEAPER_WERROR "Treat compiler warnings as errors" OFF)
option(LEAPER_UNITY "Compile each folder as one file, which makes a full build much quicker" ON)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

# The settings that all of our own targets share.
function(leaper_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/solver)
  # Without contraction, floating-point scores, and so seeded results, agree on every processor.
  # The psabi warning is about passing vectors between libraries, which we never do.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off
                         -Wno-sign-compare -Wno-missing-field-initializers -Wno-psabi
                         $<$<BOOL:${LEAPER_WERROR}>:-Werror>)

  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LEAPER_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  # The search chooses by file what is compiled twice: see vectorised() in support/bits.hpp.
  list(FILTER sources EXCLUDE REGEX "/solver/search/(propagators/|cdcl/|bitsliced/)?[^/]*$")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    # The JSON library is slow to compile, so commands/ goes with the folder above it.
    string(REGEX REPLACE "/commands$" "" folder "${folder}")
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

set(LEAPER_LIBRARY_FOLDERS support rules graph search route tour solve count logic design formats draw api)
list(TRANSFORM LEAPER_LIBRARY_FOLDERS REPLACE ".+" "${PROJECT_SOURCE_DIR}/solver/\\0/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE LEAPER_LIBRARY_SOURCES CONFIGURE_DEPENDS ${patterns})
list(FILTER LEAPER_LIBRARY_SOURCES EXCLUDE REGEX "/draw/cairo/")

# Builds the files that the library holds into a target.
include(solver/draw/embed.cmake)
function(leaper_embed_library_files target)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB play_files CONFIGURE_DEPENDS ${root}/solver/draw/web/*)
  file(GLOB gallery CONFIGURE_DEPENDS ${root}/puzzles/ali-baba.txt ${root}/puzzles/gallery/*.txt)
  leaper_embed(${target} draw::play_files ${play_files})
  leaper_embed(${target} api::gallery_files ${gallery})
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(solver/site)
  return()
endif()
add_subdirectory(solver)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(solver/package)
endif()
if(LEAPER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
