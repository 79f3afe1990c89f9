tilewright_plugin(godot)
