tilewright_library(tools MOC HEADERS gui LINKS tw_document tw_render)
