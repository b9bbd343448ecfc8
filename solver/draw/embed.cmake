# leaper_embed(TARGET SPACE::NAME FILES...) builds the files into TARGET, and defines
# leaper::SPACE::NAME(), which lists them. The build runs this same file as a script to do it.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(leaper_embed target function)
    string(MAKE_C_IDENTIFIER ${function} name)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    add_custom_command(OUTPUT ${source} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFUNCTION=${function} "-DFILES=${ARGN}"
              -DSOURCE=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${source})
  endfunction()
  return()
endif()

string(REPLACE "::" ";" parts ${FUNCTION})
list(POP_FRONT parts space name)
set(rows "")
foreach(file ${FILES})
  file(RELATIVE_PATH path ${ROOT} ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  string(APPEND rows "      {\"${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE ${SOURCE} "#include \"draw/embedded.hpp\"

namespace leaper::${space} {

const draw::EmbeddedFiles& ${name}() {
  using namespace std::string_view_literals;
  static const draw::EmbeddedFiles files{
${rows}  };
  return files;
}

}  // namespace leaper::${space}
")
