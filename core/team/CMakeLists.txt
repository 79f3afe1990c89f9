tilewright_library(team HEADERS gui LINKS tw_document tw_project tw_rules)
