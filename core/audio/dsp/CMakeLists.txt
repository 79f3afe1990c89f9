# It needs no Qt.
tilewright_library(dsp)
