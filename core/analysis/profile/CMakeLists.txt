tilewright_library(profile HEADERS gui LINKS tw_formats)
