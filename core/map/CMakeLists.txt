tilewright_shared_library(map LINKS tw_vfs)
