# Defines leaper::cadical, since CaDiCaL has no CMake package of its own.
if(NOT TARGET leaper::cadical)
  find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
  find_library(CADICAL_LIBRARY cadical REQUIRED)
  add_library(leaper::cadical UNKNOWN IMPORTED)
  set_target_properties(leaper::cadical PROPERTIES IMPORTED_LOCATION ${CADICAL_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})
endif()
