tilewright_plugin(tmx tw_tiled pugixml::pugixml)
