# What find_package(leaper) reads. The library is static, so its users link these too.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/cadical.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/leaper-targets.cmake)
