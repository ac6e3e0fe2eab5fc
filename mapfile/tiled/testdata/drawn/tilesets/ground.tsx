<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="tiles.png" width="32" height="32"/>
 <tile id="1">
  <objectgroup draworder="index"><object id="1" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="2" type="Door"/>
</tileset>
