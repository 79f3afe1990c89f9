cmake_minimum_required(VERSION 3.25)
project(Tilewright VERSION 0.1.0 DESCRIPTION "The level editor that knows how the level plays" LANGUAGES CXX)

option(TILEWRIGHT_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(TILEWRIGHT_TESTS "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(resources)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(translations)
install(FILES LICENSE THIRD-PARTY.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilewright)

if(TILEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
