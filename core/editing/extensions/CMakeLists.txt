tilewright_library(extensions MOC HEADERS gui LINKS tw_script tw_render PRIVATE Qt6::Qml)
qt_add_resources(tw_extensions interface PREFIX /extensions FILES basics.js files.js model.js tiled.js)
