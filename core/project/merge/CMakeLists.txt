tilewright_library(merge HEADERS gui LINKS tw_project)
