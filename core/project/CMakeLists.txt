tilewright_library(project HEADERS gui LINKS tw_documents)
tilewright_add_folders()
