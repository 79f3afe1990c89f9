tilewright_library(canvas MOC HEADERS widgets LINKS tw_tools tw_controls)
