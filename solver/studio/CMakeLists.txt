find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib>=0.11)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper_studio STATIC ${sources})
leaper_configure(leaper_studio)
target_link_libraries(leaper_studio PUBLIC leaper_draw
                      PRIVATE fmt::fmt Threads::Threads PkgConfig::HTTPLIB)

file(GLOB web_files CONFIGURE_DEPENDS web/*)
leaper_embed(leaper_studio studio::page_files ${web_files})
file(GLOB gallery CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/puzzles/ali-baba.txt ${PROJECT_SOURCE_DIR}/puzzles/gallery/*.txt)
leaper_embed(leaper_studio studio::gallery_files ${gallery})
