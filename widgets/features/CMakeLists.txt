file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders EXCLUDE REGEX "\\.")
tilewright_library(features MOC HEADERS widgets FOLDERS ${folders} LINKS tw_dialogs tw_exports tw_audio tw_art tw_autotile tw_project tw_merge tw_script tw_playtest tw_documents tw_overlays tw_atlas tw_resources)
