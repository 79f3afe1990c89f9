tilewright_library(survey HEADERS gui LINKS tw_rules tw_tools)
