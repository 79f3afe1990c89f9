# Like core/sight, it needs no Qt.
tilewright_library(dsp)
