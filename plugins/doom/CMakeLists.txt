tilewright_plugin(doom)
