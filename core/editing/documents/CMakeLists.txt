tilewright_library(documents MOC HEADERS gui LINKS tw_edits)
