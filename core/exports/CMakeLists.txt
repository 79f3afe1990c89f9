tilewright_library(exports HEADERS gui LINKS tw_warps tw_extensions)
