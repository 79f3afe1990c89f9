# Not a plugin: a library for those that read textures.
tilewright_library(pixels HEADERS gui LINKS tw_vfs Qt6::Gui)
