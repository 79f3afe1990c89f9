tilewright_library(overlays HEADERS gui LINKS tw_visibility tw_warps tw_tools)
