# Built by scripts/bench, not by default, and only where the peers are installed.
find_library(TCOD_LIBRARY tcod)
find_path(CGAL_INCLUDE_DIR CGAL/Arrangement_2.h)
find_package(QuaZip-Qt6 1.4 QUIET)
find_library(XTST_LIBRARY Xtst)
if(NOT TCOD_LIBRARY OR NOT CGAL_INCLUDE_DIR OR NOT QuaZip-Qt6_FOUND OR NOT XTST_LIBRARY OR NOT STORM_LIBRARY)
    return()
endif()

add_library(tw_peers STATIC EXCLUDE_FROM_ALL peers/Boost.cpp peers/Cgal.cpp peers/XInput.cpp)
target_link_libraries(tw_peers PRIVATE gmp mpfr ${XTST_LIBRARY} X11)
# Warnings from inside their templates are not ours to mend.
target_compile_options(tw_peers PRIVATE -frounding-math -w)

add_executable(tilewright-bench EXCLUDE_FROM_ALL ../support/EveryPose.cpp)
tilewright_sources(tilewright-bench HEADERS widgets PRIVATE tw_features tw_dcl tw_peers Qt6::Qml QuaZip::QuaZip ${STORM_LIBRARY} ${TCOD_LIBRARY})
target_compile_definitions(tilewright-bench PRIVATE TILEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(tilewright-bench tilewright tilewright-cli)
