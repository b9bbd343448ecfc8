find_package(Boost 1.71 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB program_sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(leaper_program ${program_sources})
leaper_configure(leaper_program)
set_target_properties(leaper_program PROPERTIES OUTPUT_NAME leaper
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(leaper_program PRIVATE leaper leaper_studio
                      Boost::program_options nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
add_dependencies(leaper_program leaper_cairo leaper_http)

# The program writes its own man page and completion, so that they cannot fall out of date.
add_custom_command(TARGET leaper_program POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
                   COMMAND leaper_program --man > leaper.1
                   COMMAND leaper_program --bash-completion > leaper.bash)
