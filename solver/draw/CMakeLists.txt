find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGO_CAIRO REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper_draw STATIC ${sources})
leaper_configure(leaper_draw)
target_link_libraries(leaper_draw PUBLIC leaper nlohmann_json::nlohmann_json
                      PRIVATE fmt::fmt PkgConfig::PANGO_CAIRO)

include(embed.cmake)
file(GLOB web_files CONFIGURE_DEPENDS web/*)
leaper_embed(leaper_draw draw::play_files ${web_files})
