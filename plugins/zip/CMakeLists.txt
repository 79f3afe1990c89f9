tilewright_plugin(zip QuaZip::QuaZip PkgConfig::DEFLATE)
