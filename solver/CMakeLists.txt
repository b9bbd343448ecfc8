find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Boost 1.71 REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

file(GLOB library_sources CONFIGURE_DEPENDS
     rules/*.cpp support/*.cpp search/*.cpp route/*.cpp tour/*.cpp count/*.cpp
     logic/*.cpp design/*.cpp formats/*.cpp)
add_library(leaper STATIC ${library_sources})
add_library(leaper::leaper ALIAS leaper)
leaper_configure(leaper)
target_include_directories(leaper
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(leaper SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
target_compile_definitions(leaper PRIVATE LEAPER_VERSION="${PROJECT_VERSION}")
target_link_libraries(leaper PRIVATE fmt::fmt Threads::Threads ${CADICAL_LIBRARY}
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                      $<BUILD_INTERFACE:Boost::headers>)

if(LEAPER_PROGRAM)
  foreach(part draw studio cli)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
      add_subdirectory(${part})
    endif()
  endforeach()
endif()
