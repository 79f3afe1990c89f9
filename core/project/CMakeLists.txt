tilewright_library(project HEADERS gui LINKS tw_documents tw_archives)
tilewright_add_folders()
