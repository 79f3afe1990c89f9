tilewright_plugin(godot tw_pixels PkgConfig::VORBIS)
