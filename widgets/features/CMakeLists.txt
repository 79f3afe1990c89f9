file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "\\.")
tilewright_library(features MOC HEADERS widgets FOLDERS ${folders} LINKS tw_shell tw_audio tw_art tw_autotile tw_project tw_team tw_script tw_play tw_recovery tw_level tw_resources)
