tilewright_library(drawing MOC HEADERS gui LINKS tw_tools)
