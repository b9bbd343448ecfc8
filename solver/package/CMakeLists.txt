# What `cmake --install` and `cpack` deliver.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/leaper)
write_basic_package_version_file(leaper-config-version.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS leaper EXPORT leaper-targets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/leaper TYPE INCLUDE)
install(EXPORT leaper-targets NAMESPACE leaper:: DESTINATION ${package_dir})
install(FILES leaper-config.cmake cadical.cmake utf8proc.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/leaper-config-version.cmake
        DESTINATION ${package_dir})

if(NOT LEAPER_PROGRAM)
  return()
endif()
install(TARGETS leaper_program)
install(FILES ${PROJECT_BINARY_DIR}/leaper.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/leaper.bash RENAME leaper
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/puzzles DESTINATION ${CMAKE_INSTALL_DATADIR}/leaper)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Leaper project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A program and C++ library for Hidoku, knight's tours and other puzzles in which a piece\ncrosses a board.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-liberation)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcadical-dev, libfmt-dev, libutf8proc-dev, zlib1g-dev")  # To link the library.
include(CPack)
