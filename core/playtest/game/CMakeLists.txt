# It needs no Qt.
tilewright_library(game LINKS tw_path)
