tilewright_library(controls MOC HEADERS widgets LINKS tw_render Qt6::Widgets Qt6::Multimedia PRIVATE Qt6::Svg)
