tilewright_library(warps HEADERS gui LINKS tw_reach tw_project)
