tilewright_library(level HEADERS gui LINKS tw_survey tw_path)
