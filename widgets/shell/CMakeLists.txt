tilewright_library(shell MOC HEADERS widgets LINKS tw_canvas tw_project tw_survey tw_art Qt6::Multimedia PRIVATE Qt6::Svg)
