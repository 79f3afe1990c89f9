tilewright_library(playtest HEADERS gui LINKS tw_reach tw_visibility tw_game tw_compositor tw_art PRIVATE tw_script Qt6::Qml)
qt_add_resources(tw_playtest scenes PREFIX /play FILES scene.js)
tilewright_add_folders()
