tilewright_plugin(tmj tw_tiled)
