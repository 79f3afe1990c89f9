tilewright_plugin(grp)
