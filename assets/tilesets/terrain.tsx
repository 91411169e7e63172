<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="8" tileheight="8" tilecount="24" columns="8">
 <image source="terrain.png" width="64" height="24"/>
 <tile id="0" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
 </tile>
 <tile id="1" type="oneway">
  <properties>
   <property name="dress" value="oneway"/>
  </properties>
 </tile>
 <tile id="2" type="ice">
  <properties>
   <property name="dress" value="ice"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 8,0 8,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 8,4 8,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 8,0 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 8,4 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="hazard">
  <properties>
   <property name="dress" value="spikes"/>
   <property name="direction" value="up"/>
  </properties>
 </tile>
 <tile id="10" type="hazard">
  <properties>
   <property name="dress" value="spikes"/>
   <property name="direction" value="down"/>
  </properties>
 </tile>
 <tile id="11" type="hazard">
  <properties>
   <property name="dress" value="spikes"/>
   <property name="direction" value="left"/>
  </properties>
 </tile>
 <tile id="12" type="hazard">
  <properties>
   <property name="dress" value="spikes"/>
   <property name="direction" value="right"/>
  </properties>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="dress" value="wall"/>
  </properties>
 </tile>
 <tile id="14" type="crumble">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="15" type="brittle">
  <properties>
   <property name="dress" value="object"/>
  </properties>
 </tile>
 <tile id="16" type="flip">
  <properties>
   <property name="dress" value="object"/>
   <property name="colour" value="gold"/>
  </properties>
 </tile>
 <tile id="17" type="flip">
  <properties>
   <property name="dress" value="object"/>
   <property name="colour" value="blue"/>
  </properties>
 </tile>
 <tile id="18" type="veil">
  <properties>
   <property name="dress" value="rock"/>
  </properties>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="dress" value="leaves"/>
  </properties>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="dress" value="russet"/>
  </properties>
 </tile>
</tileset>
