tilewright_library(parsers HEADERS gui LINKS tw_formats PRIVATE tw_playtest tw_audio tw_autotile tw_project tw_documents tw_dcl)
