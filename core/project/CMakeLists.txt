tilewright_library(project HEADERS gui LINKS tw_edits tw_archives)
tilewright_add_folders()
