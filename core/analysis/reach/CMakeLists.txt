tilewright_library(reach HEADERS gui LINKS tw_meaning tw_edits tw_path)
