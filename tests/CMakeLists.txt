if(NOT LEAPER_PROGRAM)
  message(FATAL_ERROR "LEAPER_TESTS needs LEAPER_PROGRAM")
endif()
find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "(_test|/main)\\.cpp$")
add_library(test_support STATIC ${support_sources})
leaper_configure(test_support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC leaper fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PUBLIC LEAPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(test_main STATIC support/main.cpp)
leaper_configure(test_main)
target_compile_options(test_main PUBLIC -O0)  # Catch2's macros are slow to optimise.
target_link_libraries(test_main PUBLIC Catch2::Catch2)

# Each folder of *_test.cpp files is one test program, named <folder>_tests.
foreach(part rules graph search route tour solve count logic design formats api draw studio)
  file(GLOB sources CONFIGURE_DEPENDS ${part}/*_test.cpp)
  add_executable(${part}_tests ${sources})
  leaper_configure(${part}_tests)
  target_link_libraries(${part}_tests PRIVATE test_main test_support
                        $<TARGET_NAME_IF_EXISTS:leaper_${part}>)
  add_test(NAME ${part} COMMAND ${part}_tests)
endforeach()

add_executable(call_program api/call_main.cpp)
leaper_configure(call_program)
target_link_libraries(call_program PRIVATE leaper)

# The tests find the program's modules as it does.
file(CREATE_LINK ../modules ${CMAKE_CURRENT_BINARY_DIR}/modules SYMBOLIC)
add_dependencies(test_support leaper_cairo)

# Each cli/*_test.py runs the real program.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB program_tests CONFIGURE_DEPENDS cli/*_test.py)
foreach(script ${program_tests})
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME cli/${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(cli/${name} PROPERTIES ENVIRONMENT LEAPER=$<TARGET_FILE:leaper_program>)
endforeach()

# Each bench/*.cpp is a program, named bench_<file>.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source ${benchmarks})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  leaper_configure(bench_${name})
  target_link_libraries(bench_${name} PRIVATE test_support)
endforeach()
