# The studio as a static site, which `./run site` builds with Emscripten: see docs/site.md.

set(solver ${PROJECT_SOURCE_DIR}/solver)
set(LEAPER_SITE_DIR ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site is written")
set(LEAPER_SITE_HEADERS /usr/include CACHE PATH "Where boost/, fmt/ and nlohmann/ are")

# Only these three, as the host's own C headers must stay out of sight.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/headers)
foreach(library boost fmt nlohmann)
  file(CREATE_LINK ${LEAPER_SITE_HEADERS}/${library} ${CMAKE_CURRENT_BINARY_DIR}/headers/${library} SYMBOLIC)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ${solver}/studio/*.cpp *.cpp)
list(APPEND sources ${LEAPER_LIBRARY_SOURCES})
# The files of this folder stand in for what needs CaDiCaL, zlib, utf8proc or a module.
list(FILTER sources EXCLUDE REGEX "/(support/(sat_solver|graphemes)|common/zlib_stream|draw/module|studio/server)\\.cpp$")

set(features -msimd128 -fwasm-exceptions -fexperimental-library)
# The searches are compiled for speed, and the rest for size.
set(searches "/solver/(support|rules|graph|search|tour|solve|logic|design)/")
foreach(kind quick small)
  set(own ${sources})
  if(kind STREQUAL quick)
    list(FILTER own INCLUDE REGEX ${searches})
  else()
    list(FILTER own EXCLUDE REGEX ${searches})
  endif()
  add_library(site_${kind} OBJECT ${own})
  leaper_configure(site_${kind})
  target_include_directories(site_${kind} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_include_directories(site_${kind} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/headers)
  target_compile_definitions(site_${kind} PRIVATE FMT_HEADER_ONLY LEAPER_VERSION="${PROJECT_VERSION}")
  target_compile_options(site_${kind} PRIVATE ${features})
endforeach()
target_compile_options(site_small PRIVATE -Oz)
# Nothing is compiled twice here, so the search too can go a folder at a time.
list(FILTER sources INCLUDE REGEX "/solver/search/")
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

leaper_embed_library_files(site_small)

set(pako ${CMAKE_CURRENT_BINARY_DIR}/node_modules/pako/dist/pako.min.js)
add_custom_command(OUTPUT ${pako} VERBATIM
  COMMAND npm install --silent --no-save --ignore-scripts --prefix . pako@2.1.0)

add_executable(site_engine ${pako})
target_link_libraries(site_engine PRIVATE site_quick site_small)
set_target_properties(site_engine PROPERTIES OUTPUT_NAME engine LINK_DEPENDS ${pako})
# -O2 would run Binaryen, which in conda-forge is too old for this Emscripten.
target_link_options(site_engine PRIVATE ${features} -O1 -g0 --no-entry -sASSERTIONS=0 --pre-js=${pako}
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_leaper_post,_leaper_reply,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)

add_custom_target(site ALL DEPENDS site_engine VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOLVER=${solver} -DENGINE=${CMAKE_CURRENT_BINARY_DIR}
          -DSITE=${LEAPER_SITE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble.cmake)
