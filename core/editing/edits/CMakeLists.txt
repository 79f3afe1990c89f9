tilewright_library(edits HEADERS gui LINKS tw_formats)
