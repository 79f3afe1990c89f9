tilewright_plugin(ldtk)
