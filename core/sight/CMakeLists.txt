# Links nothing, so that a game can use it.
tilewright_library(sight)
