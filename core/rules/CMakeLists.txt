tilewright_library(rules HEADERS gui LINKS tw_render tw_sight)
