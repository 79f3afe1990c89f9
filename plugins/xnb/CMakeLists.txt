tilewright_plugin(xnb tw_optional_mspack PkgConfig::LZ4)
