tilewright_library(canvas MOC HEADERS widgets LINKS tw_tools Qt6::Widgets)
