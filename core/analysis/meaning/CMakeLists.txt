tilewright_library(meaning HEADERS gui LINKS tw_profile tw_render tw_sight)
