tilewright_shared_library(formats LINKS tw_map tw_vfs)
target_compile_definitions(tw_formats PRIVATE TILEWRIGHT_PLUGINS_FROM_BIN="${TILEWRIGHT_PLUGIN_FROM_BIN}")
target_link_libraries(tw_formats PRIVATE PkgConfig::DEFLATE)
