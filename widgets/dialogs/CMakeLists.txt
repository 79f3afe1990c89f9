tilewright_library(dialogs MOC HEADERS widgets LINKS tw_shell tw_art tw_autotile)
