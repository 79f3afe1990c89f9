tilewright_shared_library(vfs LINKS tw_base)
