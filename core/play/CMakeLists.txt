tilewright_library(play HEADERS gui LINKS tw_level tw_sim tw_scene tw_art PRIVATE tw_script Qt6::Qml)
qt_add_resources(tw_play scenes PREFIX /play FILES scene.js)
