find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGO_CAIRO REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16)
leaper_module(cairo cairo/cairo_canvas.cpp PkgConfig::PANGO_CAIRO)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper_draw STATIC ${sources})
leaper_configure(leaper_draw)
target_link_libraries(leaper_draw PUBLIC leaper nlohmann_json::nlohmann_json
                      PRIVATE fmt::fmt Boost::headers ${CMAKE_DL_LIBS})
cmake_path(ABSOLUTE_PATH LEAPER_MODULE_DIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE modules)
cmake_path(RELATIVE_PATH modules BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(leaper_draw PRIVATE LEAPER_INSTALLED_MODULES="${modules}" BOOST_DLL_USE_STD_FS)

include(embed.cmake)
file(GLOB web_files CONFIGURE_DEPENDS web/*)
leaper_embed(leaper_draw draw::play_files ${web_files})
