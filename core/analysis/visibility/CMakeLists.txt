tilewright_library(visibility HEADERS gui LINKS tw_meaning tw_edits)
