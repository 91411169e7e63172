<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-belfry" tilewidth="72" tileheight="84" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="gargoyle"/>
  </properties>
  <image width="28" height="28" source="props-belfry/gargoyle.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="spout"/>
  </properties>
  <image width="26" height="14" source="props-belfry/spout.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="weathervane"/>
  </properties>
  <image width="22" height="40" source="props-belfry/weathervane.png"/>
  <animation>
   <frame tileid="16" duration="500"/>
   <frame tileid="17" duration="500"/>
   <frame tileid="18" duration="500"/>
   <frame tileid="19" duration="500"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="weathervane-2"/>
  </properties>
  <image width="22" height="40" source="props-belfry/weathervane-2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="weathervane-3"/>
  </properties>
  <image width="22" height="40" source="props-belfry/weathervane-3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="weathervane-4"/>
  </properties>
  <image width="22" height="40" source="props-belfry/weathervane-4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="rope"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope.png"/>
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="25" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
  </animation>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="rope-2"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope-2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="rope-3"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope-3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="rope-4"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope-4.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="rope-5"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope-5.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="rope-6"/>
  </properties>
  <image width="10" height="48" source="props-belfry/rope-6.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="rope-swag"/>
  </properties>
  <image width="40" height="14" source="props-belfry/rope-swag.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="rope-coil"/>
  </properties>
  <image width="16" height="6" source="props-belfry/rope-coil.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="bell-small"/>
  </properties>
  <image width="14" height="22" source="props-belfry/bell-small.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="carillon"/>
  </properties>
  <image width="44" height="26" source="props-belfry/carillon.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="flag"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag.png"/>
  <animation>
   <frame tileid="64" duration="140"/>
   <frame tileid="65" duration="140"/>
   <frame tileid="66" duration="140"/>
   <frame tileid="67" duration="140"/>
   <frame tileid="68" duration="140"/>
   <frame tileid="69" duration="140"/>
  </animation>
 </tile>
 <tile id="65" type="scenery">
  <properties>
   <property name="name" value="flag-2"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag-2.png"/>
 </tile>
 <tile id="66" type="scenery">
  <properties>
   <property name="name" value="flag-3"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag-3.png"/>
 </tile>
 <tile id="67" type="scenery">
  <properties>
   <property name="name" value="flag-4"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag-4.png"/>
 </tile>
 <tile id="68" type="scenery">
  <properties>
   <property name="name" value="flag-5"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag-5.png"/>
 </tile>
 <tile id="69" type="scenery">
  <properties>
   <property name="name" value="flag-6"/>
  </properties>
  <image width="28" height="44" source="props-belfry/flag-6.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="bunting"/>
  </properties>
  <image width="48" height="16" source="props-belfry/bunting.png"/>
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="73" duration="260"/>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
  </animation>
 </tile>
 <tile id="73" type="scenery">
  <properties>
   <property name="name" value="bunting-2"/>
  </properties>
  <image width="48" height="16" source="props-belfry/bunting-2.png"/>
 </tile>
 <tile id="74" type="scenery">
  <properties>
   <property name="name" value="bunting-3"/>
  </properties>
  <image width="48" height="16" source="props-belfry/bunting-3.png"/>
 </tile>
 <tile id="75" type="scenery">
  <properties>
   <property name="name" value="bunting-4"/>
  </properties>
  <image width="48" height="16" source="props-belfry/bunting-4.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="pinnacle"/>
  </properties>
  <image width="14" height="44" source="props-belfry/pinnacle.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="balustrade"/>
  </properties>
  <image width="32" height="14" source="props-belfry/balustrade.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="doves"/>
  </properties>
  <image width="18" height="8" source="props-belfry/doves.png"/>
  <animation>
   <frame tileid="96" duration="600"/>
   <frame tileid="97" duration="600"/>
   <frame tileid="98" duration="600"/>
   <frame tileid="99" duration="600"/>
  </animation>
 </tile>
 <tile id="97" type="scenery">
  <properties>
   <property name="name" value="doves-2"/>
  </properties>
  <image width="18" height="8" source="props-belfry/doves-2.png"/>
 </tile>
 <tile id="98" type="scenery">
  <properties>
   <property name="name" value="doves-3"/>
  </properties>
  <image width="18" height="8" source="props-belfry/doves-3.png"/>
 </tile>
 <tile id="99" type="scenery">
  <properties>
   <property name="name" value="doves-4"/>
  </properties>
  <image width="18" height="8" source="props-belfry/doves-4.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="glow" value="#e0702c 44 7,6"/>
   <property name="name" value="brazier"/>
  </properties>
  <image width="14" height="22" source="props-belfry/brazier.png"/>
  <animation>
   <frame tileid="104" duration="160"/>
   <frame tileid="105" duration="160"/>
   <frame tileid="106" duration="160"/>
   <frame tileid="107" duration="160"/>
  </animation>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="brazier-2"/>
  </properties>
  <image width="14" height="22" source="props-belfry/brazier-2.png"/>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="brazier-3"/>
  </properties>
  <image width="14" height="22" source="props-belfry/brazier-3.png"/>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="brazier-4"/>
  </properties>
  <image width="14" height="22" source="props-belfry/brazier-4.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="name" value="clock-hands"/>
  </properties>
  <image width="30" height="46" source="props-belfry/clock-hands.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="glow" value="#566a94 64 36,36"/>
   <property name="name" value="clock-face"/>
  </properties>
  <image width="72" height="72" source="props-belfry/clock-face.png"/>
 </tile>
 <tile id="128" type="scenery">
  <properties>
   <property name="name" value="great-bell"/>
  </properties>
  <image width="72" height="84" source="props-belfry/great-bell.png"/>
 </tile>
</tileset>
