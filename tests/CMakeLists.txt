add_subdirectory(bench)
add_subdirectory(parsers)
add_subdirectory(fuzz)

# Tests are quicker to compile than to optimise.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
tilewright_header_set(test LINKS Qt6::Test Qt6::Widgets Qt6::Multimedia HEADERS <QTest> <QProcess> <QTemporaryDir> <QApplication> <random>)
tilewright_library(test_support HEADERS test FOLDERS support LINKS tw_exports tw_overlays tw_atlas tw_detect tw_art tw_autotile tw_drawing tw_project tw_merge tw_script tw_playtest tw_documents tw_audio Qt6::Test Qt6::Widgets)
target_compile_definitions(tw_test_support PRIVATE TILEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(tw_failing_disk SHARED disk/FailingDisk.cpp)
target_link_libraries(tw_failing_disk PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(tw_failing_disk PRIVATE -fno-sanitize=all)
target_link_libraries(tw_test_support PUBLIC tw_failing_disk)
target_compile_definitions(tw_test_support PRIVATE TILEWRIGHT_FAILING_DISK="$<TARGET_FILE:tw_failing_disk>")

add_library(tw_handovers OBJECT EXCLUDE_FROM_ALL threads/Handovers.cpp)
target_link_libraries(tw_handovers PRIVATE Qt6::Core)
# Optimised, so that it has no copies of inline functions that could replace the instrumented ones.
target_compile_options(tw_handovers PRIVATE -O2 -fno-sanitize=thread -fvisibility=default)

# Linking is what takes time, so there are few programs. Each class in them is a test of its own for CTest.
function(tilewright_tests name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LINKS" ${ARGN})
    add_executable(${name})
    tilewright_sources(${name} MOC HEADERS test FOLDERS ${ARG_FOLDERS} PRIVATE tw_test_support ${ARG_LINKS})
    add_dependencies(${name} tw_plugins tilewright-cli)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
        target_link_libraries(${name} PRIVATE tw_handovers)
    endif()
    get_target_property(sources ${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${name} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 900)
    endforeach()
endfunction()

tilewright_tests(test-core FOLDERS core)
tilewright_tests(test-formats FOLDERS plugins app LINKS tw_parsers tw_archives tw_dcl tw_optional_stormlib)
tilewright_tests(test-window FOLDERS widgets LINKS tw_features)

add_test(NAME Layering COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/Layering.cmake)
add_test(NAME Installation COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DFLAGS=${CMAKE_CXX_FLAGS_RELEASE} -P ${CMAKE_CURRENT_SOURCE_DIR}/Installation.cmake)
