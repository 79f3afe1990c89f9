# Everything comes from the system. scripts/packages.txt lists Debian's names for it, and environment.yml conda-forge's.

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Qml Svg LinguistTools)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile vorbisenc vorbis ogg)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)

# Each of these serves one feature. Without it, TILEWRIGHT_LACKS_<NAME> is defined, and the feature says so when it is used.
function(tilewright_optional name is_found loss)
    add_library(tw_optional_${name} INTERFACE IMPORTED)
    if(is_found)
        target_link_libraries(tw_optional_${name} INTERFACE ${ARGN})
    else()
        message(NOTICE "Without ${name}, ${loss}.")
        string(TOUPPER ${name} upper)
        add_compile_definitions(TILEWRIGHT_LACKS_${upper})
    endif()
endfunction()

pkg_check_modules(MSPACK QUIET IMPORTED_TARGET libmspack)
tilewright_optional(mspack "${MSPACK_FOUND}" "XNB files that are packed with LZX cannot be read" PkgConfig::MSPACK)
pkg_check_modules(TINYGLTF QUIET IMPORTED_TARGET tinygltf)
tilewright_optional(tinygltf "${TINYGLTF_FOUND}" "models cannot be written as .glb" PkgConfig::TINYGLTF)
pkg_check_modules(EBUR128 QUIET IMPORTED_TARGET libebur128)
tilewright_optional(ebur128 "${EBUR128_FOUND}" "loudness is not measured" PkgConfig::EBUR128)

# Texture scripts run only where they can be confined.
find_library(TCC_LIBRARY tcc)
find_path(TCC_INCLUDE_DIR libtcc.h)
pkg_check_modules(SECCOMP QUIET IMPORTED_TARGET libseccomp)
set(TILEWRIGHT_HAS_TEXTURES OFF)
if(LINUX AND TCC_LIBRARY AND TCC_INCLUDE_DIR AND SECCOMP_FOUND)
    set(TILEWRIGHT_HAS_TEXTURES ON)
endif()
tilewright_optional(tinycc ${TILEWRIGHT_HAS_TEXTURES} "or without libseccomp, texture scripts do not run" ${TCC_LIBRARY} PkgConfig::SECCOMP)

find_path(BOOTSTRAP_ICONS_DIR paint-bucket.svg PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} NO_DEFAULT_PATH
    PATH_SUFFIXES share/bootstrap-icons/svg share/bootstrap-icons/icons lib/node_modules/bootstrap-icons/icons)
tilewright_optional(icons "${BOOTSTRAP_ICONS_DIR}" "buttons show their names; set BOOTSTRAP_ICONS_DIR to the folder of Bootstrap Icons")

if(TILEWRIGHT_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    find_library(STORM_LIBRARY storm)
    tilewright_optional(stormlib "${STORM_LIBRARY}" "DCL streams are not checked against it" ${STORM_LIBRARY})
endif()
