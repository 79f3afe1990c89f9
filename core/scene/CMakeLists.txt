tilewright_library(scene HEADERS gui LINKS tw_render)
