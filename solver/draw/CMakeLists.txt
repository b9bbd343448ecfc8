find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGO_CAIRO REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper_draw STATIC ${sources})
leaper_configure(leaper_draw)
target_link_libraries(leaper_draw PUBLIC leaper nlohmann_json::nlohmann_json
                      PRIVATE fmt::fmt PkgConfig::PANGO_CAIRO)
