<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="16" tilecount="4" columns="2">
 <image source="tiles.png" width="32" height="32"/>
 <tile id="0" type="start"/>
 <tile id="1" type="rat">
  <properties>
   <property name="hp" type="int" value="1"/>
   <property name="tail" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
