tilewright_library(archives HEADERS gui LINKS tw_render PRIVATE PkgConfig::VORBIS PkgConfig::SNDFILE PkgConfig::TINYGLTF)
