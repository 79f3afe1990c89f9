tilewright_plugin(quakewad)
