tilewright_plugin(lua tw_tiled)
