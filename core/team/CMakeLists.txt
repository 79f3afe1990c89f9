tilewright_library(team HEADERS gui LINKS tw_document tw_rules)
