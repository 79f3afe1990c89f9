tilewright_plugin(fez)
