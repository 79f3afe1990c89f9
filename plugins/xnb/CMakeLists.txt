tilewright_plugin(xnb PkgConfig::MSPACK PkgConfig::LZ4)
