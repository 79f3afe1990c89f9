# Not a plugin: what the TMX and TMJ plugins share.
tilewright_shared_library(tiled LINKS tw_formats PRIVATE PkgConfig::DEFLATE PkgConfig::ZSTD)
install(TARGETS tw_tiled RUNTIME LIBRARY DESTINATION ${TILEWRIGHT_LIB_DIR})
