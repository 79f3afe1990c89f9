tilewright_library(detect HEADERS gui LINKS tw_warps)
