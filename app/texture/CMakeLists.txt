# The helper that texture scripts run in. Where it cannot be confined it is not built, and scripts do not run.
if(NOT TILEWRIGHT_HAS_TEXTURES)
    add_custom_target(tilewright-texture)
    return()
endif()

add_executable(tilewright-texture)
tilewright_sources(tilewright-texture PRIVATE tw_optional_tinycc ${CMAKE_DL_LIBS})
target_include_directories(tilewright-texture SYSTEM PRIVATE ${TCC_INCLUDE_DIR})
target_compile_options(tilewright-texture PRIVATE -ffp-contract=off)
# A script waits for this program to start. Sanitizers need calls that confinement forbids.
target_compile_options(tilewright-texture PRIVATE -fno-sanitize=all)
target_link_options(tilewright-texture PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)
set_target_properties(tilewright-texture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${TILEWRIGHT_LIB_DIR})
install(TARGETS tilewright-texture RUNTIME DESTINATION ${TILEWRIGHT_LIB_DIR})
