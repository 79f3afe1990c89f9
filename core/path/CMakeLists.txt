# Like core/sight, it needs no Qt.
tilewright_library(path LINKS tw_sight)
