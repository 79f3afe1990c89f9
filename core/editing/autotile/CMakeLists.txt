tilewright_library(autotile HEADERS gui LINKS tw_tools)
