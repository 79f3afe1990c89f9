tilewright_library(sim LINKS tw_path)
