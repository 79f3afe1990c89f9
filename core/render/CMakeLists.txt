tilewright_library(render HEADERS gui LINKS tw_formats)
