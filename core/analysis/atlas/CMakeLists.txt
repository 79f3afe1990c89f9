tilewright_library(atlas HEADERS gui LINKS tw_warps)
