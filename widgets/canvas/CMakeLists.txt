tilewright_library(canvas MOC HEADERS widgets LINKS tw_drawing tw_controls)
