tilewright_library(archives HEADERS gui LINKS tw_render tw_documents PRIVATE PkgConfig::VORBIS PkgConfig::SNDFILE tw_optional_tinygltf)
