tilewright_plugin(movingai)
