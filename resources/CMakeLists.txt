# Icons come from the system's Bootstrap Icons at build time; icons.txt names those that are built in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons.txt)
file(STRINGS icons.txt icons)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")

add_library(tw_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(tw_resources PRIVATE Qt6::Core)
if(BOOTSTRAP_ICONS_DIR)
    qt_add_resources(tw_resources icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
endif()
qt_add_resources(tw_resources look PREFIX / FILES theme.qss tilewright.svg)

file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} samples/* textures/* scripts/*)
foreach(sample ${samples})
    configure_file(${sample} ${PROJECT_BINARY_DIR}/${TILEWRIGHT_DATA_DIR}/${sample} COPYONLY)
endforeach()
install(DIRECTORY samples scripts textures DESTINATION ${TILEWRIGHT_DATA_DIR})
