tilewright_plugin(zip QuaZip::QuaZip PkgConfig::DEFLATE ZLIB::ZLIB BZip2::BZip2)
