tilewright_plugin(csv)
