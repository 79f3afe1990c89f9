<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewright.Tilewright</id>
  <name>Tilewright</name>
  <summary>The level editor that knows how the level plays</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tilewright paints tile maps in Tiled's formats, and shows fog, shadows, paths and jumps as they change under the
      brush. It plays the level, opens assets out of game archives, generates sprites and mixes audio stems.
    </p>
  </description>
  <launchable type="desktop-id">org.tilewright.Tilewright.desktop</launchable>
  <provides>
    <binary>tilewright</binary>
    <binary>tilewright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
