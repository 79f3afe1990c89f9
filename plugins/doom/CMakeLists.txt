tilewright_plugin(doom tw_pixels)
