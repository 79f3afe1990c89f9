tilewright_plugin(quake)
