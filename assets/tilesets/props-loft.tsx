<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-loft" tilewidth="72" tileheight="80" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="organ-pipes"/>
  </properties>
  <image width="26" height="46" source="props-loft/organ-pipes.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="organ-pipes-small"/>
  </properties>
  <image width="20" height="28" source="props-loft/organ-pipes-small.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 42 10,6"/>
   <property name="name" value="candelabra"/>
  </properties>
  <image width="20" height="36" source="props-loft/candelabra.png"/>
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="19" duration="180"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="candelabra-2"/>
  </properties>
  <image width="20" height="36" source="props-loft/candelabra-2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="candelabra-3"/>
  </properties>
  <image width="20" height="36" source="props-loft/candelabra-3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="candelabra-4"/>
  </properties>
  <image width="20" height="36" source="props-loft/candelabra-4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 56 20,24"/>
   <property name="name" value="chandelier"/>
  </properties>
  <image width="40" height="40" source="props-loft/chandelier.png"/>
  <animation>
   <frame tileid="24" duration="180"/>
   <frame tileid="25" duration="180"/>
   <frame tileid="26" duration="180"/>
   <frame tileid="27" duration="180"/>
  </animation>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="chandelier-2"/>
  </properties>
  <image width="40" height="40" source="props-loft/chandelier-2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="chandelier-3"/>
  </properties>
  <image width="40" height="40" source="props-loft/chandelier-3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="chandelier-4"/>
  </properties>
  <image width="40" height="40" source="props-loft/chandelier-4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="banner"/>
  </properties>
  <image width="18" height="42" source="props-loft/banner.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="banner-blue"/>
  </properties>
  <image width="16" height="30" source="props-loft/banner-blue.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="drape"/>
  </properties>
  <image width="24" height="44" source="props-loft/drape.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="glow" value="#3553c4 50 12,26"/>
   <property name="name" value="window"/>
  </properties>
  <image width="24" height="56" source="props-loft/window.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="glow" value="#634585 70 28,28"/>
   <property name="name" value="rose-window"/>
  </properties>
  <image width="56" height="56" source="props-loft/rose-window.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="music-stand"/>
  </properties>
  <image width="12" height="17" source="props-loft/music-stand.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="hymnals"/>
  </properties>
  <image width="14" height="8" source="props-loft/hymnals.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="cello"/>
  </properties>
  <image width="14" height="34" source="props-loft/cello.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="harp"/>
  </properties>
  <image width="26" height="42" source="props-loft/harp.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 30 7,50; #ffa347 30 65,50"/>
   <property name="name" value="console"/>
  </properties>
  <image width="72" height="80" source="props-loft/console.png"/>
  <animation>
   <frame tileid="104" duration="180"/>
   <frame tileid="105" duration="180"/>
   <frame tileid="106" duration="180"/>
   <frame tileid="107" duration="180"/>
  </animation>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="console-2"/>
  </properties>
  <image width="72" height="80" source="props-loft/console-2.png"/>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="console-3"/>
  </properties>
  <image width="72" height="80" source="props-loft/console-3.png"/>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="console-4"/>
  </properties>
  <image width="72" height="80" source="props-loft/console-4.png"/>
 </tile>
</tileset>
