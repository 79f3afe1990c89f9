tilewright_plugin(outcast tw_dcl)
