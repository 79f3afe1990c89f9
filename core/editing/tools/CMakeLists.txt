tilewright_library(tools MOC HEADERS gui LINKS tw_documents tw_render)
