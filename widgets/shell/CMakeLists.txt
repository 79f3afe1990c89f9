tilewright_library(shell MOC HEADERS widgets LINKS tw_canvas PRIVATE Qt6::Svg)
