tilewright_plugin(vpk PkgConfig::DEFLATE)
