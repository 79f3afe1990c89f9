# Not a plugin: a library of its own, so that tests and benchmarks can link it.
tilewright_library(dcl HEADERS gui LINKS tw_vfs)
