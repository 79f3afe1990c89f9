tilewright_library(overlays HEADERS gui LINKS tw_visibility tw_reach tw_tools)
