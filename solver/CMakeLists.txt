find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Boost 1.71 CONFIG REQUIRED)
include(package/cadical.cmake)
include(package/utf8proc.cmake)

add_library(leaper STATIC ${LEAPER_LIBRARY_SOURCES})
add_library(leaper::leaper ALIAS leaper)
leaper_configure(leaper)
target_include_directories(leaper
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A project that embeds us and names no build type would otherwise get a very slow search.
target_compile_options(leaper PRIVATE $<$<CONFIG:>:-O2>)
target_compile_definitions(leaper PRIVATE LEAPER_VERSION="${PROJECT_VERSION}")
target_link_libraries(leaper PRIVATE fmt::fmt Threads::Threads leaper::cadical Iconv::Iconv ZLIB::ZLIB
                      leaper::utf8proc ${CMAKE_DL_LIBS}
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                      $<BUILD_INTERFACE:Boost::headers>)
leaper_embed_library_files(leaper)

set(LEAPER_MODULE_DIR ${CMAKE_INSTALL_LIBDIR}/leaper)
cmake_path(ABSOLUTE_PATH LEAPER_MODULE_DIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE modules)
cmake_path(RELATIVE_PATH modules BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(leaper PRIVATE LEAPER_INSTALLED_MODULES="${modules}" BOOST_DLL_USE_STD_FS)

# A part that is loaded on first use: see draw/module.hpp.
function(leaper_module name source library)
  add_library(leaper_${name} MODULE ${source})
  leaper_configure(leaper_${name})
  target_include_directories(leaper_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(leaper_${name} PRIVATE ${library} Threads::Threads)
  set_target_properties(leaper_${name} PROPERTIES PREFIX "" OUTPUT_NAME leaper-${name} SUFFIX .so
                        CXX_VISIBILITY_PRESET default
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS leaper_${name} DESTINATION ${LEAPER_MODULE_DIR})
  endif()
endfunction()

if(LEAPER_CAIRO OR LEAPER_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PANGO_CAIRO REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16)
  leaper_module(cairo draw/cairo/cairo_backend.cpp PkgConfig::PANGO_CAIRO)
endif()
if(LEAPER_PROGRAM)
  add_subdirectory(studio)
  add_subdirectory(cli)
endif()
