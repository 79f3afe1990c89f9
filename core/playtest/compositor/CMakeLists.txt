tilewright_library(compositor HEADERS gui LINKS tw_render)
