tilewright_library(script MOC HEADERS gui LINKS tw_edits PRIVATE Qt6::Qml)
qt_add_resources(tw_script preludes PREFIX /script FILES map.js)
