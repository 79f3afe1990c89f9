tilewright_plugin(zip PkgConfig::DEFLATE ZLIB::ZLIB BZip2::BZip2 PkgConfig::LZMA PkgConfig::ZSTD)
