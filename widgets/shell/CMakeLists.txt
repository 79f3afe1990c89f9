tilewright_library(shell MOC HEADERS widgets LINKS tw_controls tw_canvas tw_project tw_overlays tw_detect)
