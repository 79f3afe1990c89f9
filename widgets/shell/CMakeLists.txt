tilewright_library(shell MOC HEADERS widgets LINKS tw_canvas tw_project PRIVATE Qt6::Svg)
