<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiled-tmx">
    <comment>Tile map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
    <root-XML namespaceURI="" localName="map"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tile map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-tiled-tsx">
    <comment>Tileset</comment>
    <sub-class-of type="application/xml"/>
    <!-- TypeScript has this extension too. -->
    <magic><match type="string" offset="0:256" value="&lt;tileset "/></magic>
  </mime-type>
  <mime-type type="application/x-tilewright-mix">
    <comment>Tilewright mix</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.twmix"/>
  </mime-type>
<mime-type type="application/x-tilewright-game">
    <comment>Tilewright game profile</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.twgame"/>
  </mime-type>
</mime-info>
