tilewright_library(project HEADERS gui LINKS tw_document tw_assets tw_rules)
