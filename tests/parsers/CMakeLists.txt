tilewright_library(parsers HEADERS gui LINKS tw_formats PRIVATE tw_play tw_audio tw_autotile tw_project tw_recovery tw_dcl)
