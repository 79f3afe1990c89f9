# Language, warnings, and what keeps builds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TILEWRIGHT_WARNINGS_AS_ERRORS})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(NOT MSVC)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports impossible overlaps inside std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict -fno-semantic-interposition -fvect-cost-model=dynamic)
    # Later ones take a list in one arm of ?: for a dangling pointer, and an empty optional for an unset value.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        add_compile_options(-Wno-dangling-pointer -Wno-maybe-uninitialized)
    endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(LINUX)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
    if(HAVE_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
    # A library that calls into a layer above it then fails to link.
    if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize")
        add_link_options(LINKER:--no-undefined)
    endif()
    add_link_options(LINKER:--as-needed)
endif()
