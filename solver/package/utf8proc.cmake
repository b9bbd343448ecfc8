# Defines leaper::utf8proc, since not every system has a CMake package for it. The static library
# comes first, as one more shared library would slow every start of the program.
if(NOT TARGET leaper::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR REQUIRED)
  add_library(leaper::utf8proc UNKNOWN IMPORTED)
  set_target_properties(leaper::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})
endif()
