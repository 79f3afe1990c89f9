tilewright_plugin(textures tw_pixels)
