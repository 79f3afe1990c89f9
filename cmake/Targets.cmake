# A folder is a target. The build tree has the layout of an installation, so programs find their libraries
# and plugins by the same relative path in both.

set(TILEWRIGHT_LIB_DIR ${CMAKE_INSTALL_LIBDIR}/tilewright)
set(TILEWRIGHT_PLUGIN_DIR ${TILEWRIGHT_LIB_DIR}/plugins)
set(TILEWRIGHT_DATA_DIR ${CMAKE_INSTALL_DATADIR}/tilewright)
foreach(place LIB PLUGIN DATA)
    file(RELATIVE_PATH TILEWRIGHT_${place}_FROM_BIN /${CMAKE_INSTALL_BINDIR} /${TILEWRIGHT_${place}_DIR})
endforeach()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${TILEWRIGHT_LIB_DIR})
# Windows has no run paths: its libraries count as programs, and so lie beside them.
if(APPLE)
    set(own_folder "@loader_path")
else()
    set(own_folder "$ORIGIN")
endif()
list(APPEND CMAKE_INSTALL_RPATH "${own_folder}" "${own_folder}/.." "${own_folder}/${TILEWRIGHT_LIB_FROM_BIN}")
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
include_directories(${PROJECT_SOURCE_DIR})

# One precompiled header for each of the three sets of Qt modules in use.
function(tilewright_header_set name)
    cmake_parse_arguments(ARG "" "" "LINKS;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(tw_headers_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(tw_headers_${name} PRIVATE ${ARG_LINKS})
    target_precompile_headers(tw_headers_${name} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <span> <stop_token> <unordered_map> <variant>
        <QCoreApplication> <QDateTime> <QDir> <QHash> <QImage> <QMap> <QPainter> <QPainterPath> <QSaveFile> <QSet>
        <QtPlugin> ${ARG_HEADERS})
    # Programs are compiled like libraries, or they could not use the same header.
    set_target_properties(tw_headers_${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(tw_headers_${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()

tilewright_header_set(gui LINKS Qt6::Gui)
tilewright_header_set(widgets LINKS Qt6::Widgets HEADERS
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QDockWidget> <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit>
    <QMainWindow> <QMenu> <QSpinBox> <QTimer> <QToolBar> <QTreeView>)

# Gives `target` the sources of this folder and of those named by FOLDERS.
function(tilewright_sources target)
    cmake_parse_arguments(ARG "MOC" "HEADERS" "LINKS;PRIVATE;FOLDERS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    foreach(folder ${ARG_FOLDERS})
        file(GLOB_RECURSE more CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${more})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    target_link_libraries(${target} PUBLIC ${ARG_LINKS} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_MOC} POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    if(ARG_HEADERS)
        target_precompile_headers(${target} REUSE_FROM tw_headers_${ARG_HEADERS})
    elseif(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
        # Those without Qt do the sums, and would take hours under a sanitizer.
        target_compile_options(${target} PRIVATE -O1)
    endif()
    set_property(GLOBAL APPEND PROPERTY TILEWRIGHT_SOURCES ${sources})
endfunction()

function(tilewright_library name)
    add_library(tw_${name} STATIC)
    tilewright_sources(tw_${name} ${ARGN})
endfunction()

# The model is shared between the programs and the plugins.
function(tilewright_shared_library name)
    add_library(tw_${name} SHARED)
    tilewright_sources(tw_${name} HEADERS gui ${ARGN})
endfunction()

add_custom_target(tw_plugins)
function(tilewright_plugin name)
    add_library(tw_${name} MODULE)
    tilewright_sources(tw_${name} MOC HEADERS gui LINKS tw_formats PRIVATE ${ARGN})
    set_target_properties(tw_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${TILEWRIGHT_PLUGIN_DIR})
    add_dependencies(tw_plugins tw_${name})
    install(TARGETS tw_${name} LIBRARY DESTINATION ${TILEWRIGHT_PLUGIN_DIR})
endfunction()

# Adds every folder below this one that has a CMakeLists.txt.
function(tilewright_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()
