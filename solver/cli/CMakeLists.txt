find_package(Boost 1.71 REQUIRED COMPONENTS program_options)

file(GLOB program_sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(leaper_program ${program_sources})
leaper_configure(leaper_program)
set_target_properties(leaper_program PROPERTIES OUTPUT_NAME leaper
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(leaper_program PRIVATE leaper $<TARGET_NAME_IF_EXISTS:leaper_draw>
                      $<TARGET_NAME_IF_EXISTS:leaper_studio> Boost::program_options fmt::fmt
                      nlohmann_json::nlohmann_json Threads::Threads)
