tilewright_plugin(xnb tw_pixels tw_optional_mspack PkgConfig::LZ4)
