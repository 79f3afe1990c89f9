# Everything comes from the system. scripts/packages.txt lists Debian's names for it.

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Qml Svg LinguistTools)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(QuaZip-Qt6 1.4 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(MSPACK REQUIRED IMPORTED_TARGET libmspack)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile vorbis ogg)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
find_path(BOOTSTRAP_ICONS_DIR brush.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)

if(TILEWRIGHT_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    # The peer that DCL streams are checked and timed against.
    find_library(STORM_LIBRARY storm REQUIRED)
endif()
