tilewright_plugin(quake tw_pixels)
