tilewright_library(autotile HEADERS gui LINKS tw_tools tw_rules)
