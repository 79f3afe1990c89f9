# Gives Tilewright::sight and Tilewright::path; with the component Plugin, also Tilewright::formats, which needs Qt.
include(${CMAKE_CURRENT_LIST_DIR}/Game.cmake)
if(Plugin IN_LIST Tilewright_FIND_COMPONENTS)
    include(CMakeFindDependencyMacro)
    find_dependency(Qt6 6.4 COMPONENTS Gui)
    include(${CMAKE_CURRENT_LIST_DIR}/Plugin.cmake)
endif()
