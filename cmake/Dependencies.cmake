# Everything comes from the system. scripts/packages.txt lists Debian's names for it.

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DEFLATE REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
find_path(BOOTSTRAP_ICONS_DIR brush.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)

if(TILEWRIGHT_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
endif()
