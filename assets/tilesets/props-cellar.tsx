<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-cellar" tilewidth="56" tileheight="76" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="barrel"/>
  </properties>
  <image width="14" height="17" source="props-cellar/barrel.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="casks"/>
  </properties>
  <image width="36" height="33" source="props-cellar/casks.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="bottles"/>
  </properties>
  <image width="12" height="9" source="props-cellar/bottles.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="sacks"/>
  </properties>
  <image width="22" height="14" source="props-cellar/sacks.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="bottle-rack"/>
  </properties>
  <image width="32" height="40" source="props-cellar/bottle-rack.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 30 7,5"/>
   <property name="name" value="candles"/>
  </properties>
  <image width="14" height="14" source="props-cellar/candles.png"/>
  <animation>
   <frame tileid="40" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="43" duration="180"/>
  </animation>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="candles-2"/>
  </properties>
  <image width="14" height="14" source="props-cellar/candles-2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="candles-3"/>
  </properties>
  <image width="14" height="14" source="props-cellar/candles-3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="candles-4"/>
  </properties>
  <image width="14" height="14" source="props-cellar/candles-4.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 36 4,3"/>
   <property name="name" value="sconce"/>
  </properties>
  <image width="8" height="18" source="props-cellar/sconce.png"/>
  <animation>
   <frame tileid="48" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="50" duration="180"/>
   <frame tileid="51" duration="180"/>
  </animation>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="sconce-2"/>
  </properties>
  <image width="8" height="18" source="props-cellar/sconce-2.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="sconce-3"/>
  </properties>
  <image width="8" height="18" source="props-cellar/sconce-3.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="sconce-4"/>
  </properties>
  <image width="8" height="18" source="props-cellar/sconce-4.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="glow" value="#1f5f85 18 5,3"/>
   <property name="name" value="mushrooms"/>
  </properties>
  <image width="12" height="8" source="props-cellar/mushrooms.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="roots"/>
  </properties>
  <image width="32" height="34" source="props-cellar/roots.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="rootlets"/>
  </properties>
  <image width="18" height="16" source="props-cellar/rootlets.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="cobweb"/>
  </properties>
  <image width="20" height="20" source="props-cellar/cobweb.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="chain"/>
  </properties>
  <image width="6" height="32" source="props-cellar/chain.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="herbs"/>
  </properties>
  <image width="22" height="16" source="props-cellar/herbs.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="great-tun"/>
  </properties>
  <image width="56" height="58" source="props-cellar/great-tun.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="glow" value="#e0702c 54 26,60"/>
   <property name="name" value="boiler"/>
  </properties>
  <image width="56" height="76" source="props-cellar/boiler.png"/>
  <animation>
   <frame tileid="112" duration="200"/>
   <frame tileid="113" duration="200"/>
   <frame tileid="114" duration="200"/>
   <frame tileid="115" duration="200"/>
  </animation>
 </tile>
 <tile id="113" type="scenery">
  <properties>
   <property name="name" value="boiler-2"/>
  </properties>
  <image width="56" height="76" source="props-cellar/boiler-2.png"/>
 </tile>
 <tile id="114" type="scenery">
  <properties>
   <property name="name" value="boiler-3"/>
  </properties>
  <image width="56" height="76" source="props-cellar/boiler-3.png"/>
 </tile>
 <tile id="115" type="scenery">
  <properties>
   <property name="name" value="boiler-4"/>
  </properties>
  <image width="56" height="76" source="props-cellar/boiler-4.png"/>
 </tile>
</tileset>
