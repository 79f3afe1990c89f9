tilewright_library(document MOC HEADERS gui LINKS tw_formats)
