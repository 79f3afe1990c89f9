tilewright_library(recovery HEADERS gui LINKS tw_document)
