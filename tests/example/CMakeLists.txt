# A project of its own that uses Leaper: an installed one, or with -DLEAPER_URL=... one from git.
cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

if(LEAPER_URL)
  include(FetchContent)
  FetchContent_Declare(leaper GIT_REPOSITORY ${LEAPER_URL} GIT_TAG main)
  FetchContent_MakeAvailable(leaper)
else()
  find_package(leaper 1.0 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE leaper::leaper)
