<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-gearworks" tilewidth="72" tileheight="76" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="pipe"/>
  </properties>
  <image width="8" height="32" source="props-gearworks/pipe.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="pipe-across"/>
  </properties>
  <image width="32" height="8" source="props-gearworks/pipe-across.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="pipe-bend"/>
  </properties>
  <image width="32" height="24" source="props-gearworks/pipe-bend.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="gauge"/>
  </properties>
  <image width="12" height="22" source="props-gearworks/gauge.png"/>
  <animation>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
  </animation>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="gauge-2"/>
  </properties>
  <image width="12" height="22" source="props-gearworks/gauge-2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="gauge-3"/>
  </properties>
  <image width="12" height="22" source="props-gearworks/gauge-3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="gauge-4"/>
  </properties>
  <image width="12" height="22" source="props-gearworks/gauge-4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="gauges"/>
  </properties>
  <image width="28" height="18" source="props-gearworks/gauges.png"/>
  <animation>
   <frame tileid="32" duration="330"/>
   <frame tileid="33" duration="330"/>
   <frame tileid="34" duration="330"/>
   <frame tileid="35" duration="330"/>
  </animation>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="gauges-2"/>
  </properties>
  <image width="28" height="18" source="props-gearworks/gauges-2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="gauges-3"/>
  </properties>
  <image width="28" height="18" source="props-gearworks/gauges-3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="gauges-4"/>
  </properties>
  <image width="28" height="18" source="props-gearworks/gauges-4.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="valve"/>
  </properties>
  <image width="14" height="24" source="props-gearworks/valve.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="wheel-small"/>
  </properties>
  <image width="16" height="16" source="props-gearworks/wheel-small.png"/>
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="wheel-small-2"/>
  </properties>
  <image width="16" height="16" source="props-gearworks/wheel-small-2.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="wheel-small-3"/>
  </properties>
  <image width="16" height="16" source="props-gearworks/wheel-small-3.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="wheel-small-4"/>
  </properties>
  <image width="16" height="16" source="props-gearworks/wheel-small-4.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="wheels"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels.png"/>
  <animation>
   <frame tileid="56" duration="160"/>
   <frame tileid="57" duration="160"/>
   <frame tileid="58" duration="160"/>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
   <frame tileid="63" duration="160"/>
  </animation>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="wheels-2"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-2.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="wheels-3"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-3.png"/>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="name" value="wheels-4"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-4.png"/>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="name" value="wheels-5"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-5.png"/>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="name" value="wheels-6"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-6.png"/>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="name" value="wheels-7"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-7.png"/>
 </tile>
 <tile id="63" type="scenery">
  <properties>
   <property name="name" value="wheels-8"/>
  </properties>
  <image width="44" height="34" source="props-gearworks/wheels-8.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="scrap"/>
  </properties>
  <image width="26" height="12" source="props-gearworks/scrap.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="oil-can"/>
  </properties>
  <image width="14" height="9" source="props-gearworks/oil-can.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 42 8,23"/>
   <property name="name" value="work-lamp"/>
  </properties>
  <image width="16" height="26" source="props-gearworks/work-lamp.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 30 5,7"/>
   <property name="name" value="cage-lamp"/>
  </properties>
  <image width="10" height="14" source="props-gearworks/cage-lamp.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="weights"/>
  </properties>
  <image width="20" height="44" source="props-gearworks/weights.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="governor"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor.png"/>
  <animation>
   <frame tileid="104" duration="130"/>
   <frame tileid="105" duration="130"/>
   <frame tileid="106" duration="130"/>
   <frame tileid="107" duration="130"/>
   <frame tileid="108" duration="130"/>
   <frame tileid="109" duration="130"/>
  </animation>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="governor-2"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor-2.png"/>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="governor-3"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor-3.png"/>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="governor-4"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor-4.png"/>
 </tile>
 <tile id="108" type="scenery">
  <properties>
   <property name="name" value="governor-5"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor-5.png"/>
 </tile>
 <tile id="109" type="scenery">
  <properties>
   <property name="name" value="governor-6"/>
  </properties>
  <image width="30" height="40" source="props-gearworks/governor-6.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="name" value="escapement"/>
  </properties>
  <image width="56" height="76" source="props-gearworks/escapement.png"/>
  <animation>
   <frame tileid="112" duration="400"/>
   <frame tileid="113" duration="400"/>
   <frame tileid="114" duration="400"/>
   <frame tileid="115" duration="400"/>
  </animation>
 </tile>
 <tile id="113" type="scenery">
  <properties>
   <property name="name" value="escapement-2"/>
  </properties>
  <image width="56" height="76" source="props-gearworks/escapement-2.png"/>
 </tile>
 <tile id="114" type="scenery">
  <properties>
   <property name="name" value="escapement-3"/>
  </properties>
  <image width="56" height="76" source="props-gearworks/escapement-3.png"/>
 </tile>
 <tile id="115" type="scenery">
  <properties>
   <property name="name" value="escapement-4"/>
  </properties>
  <image width="56" height="76" source="props-gearworks/escapement-4.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="name" value="flywheel"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel.png"/>
  <animation>
   <frame tileid="120" duration="170"/>
   <frame tileid="121" duration="170"/>
   <frame tileid="122" duration="170"/>
   <frame tileid="123" duration="170"/>
   <frame tileid="124" duration="170"/>
   <frame tileid="125" duration="170"/>
  </animation>
 </tile>
 <tile id="121" type="scenery">
  <properties>
   <property name="name" value="flywheel-2"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel-2.png"/>
 </tile>
 <tile id="122" type="scenery">
  <properties>
   <property name="name" value="flywheel-3"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel-3.png"/>
 </tile>
 <tile id="123" type="scenery">
  <properties>
   <property name="name" value="flywheel-4"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel-4.png"/>
 </tile>
 <tile id="124" type="scenery">
  <properties>
   <property name="name" value="flywheel-5"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel-5.png"/>
 </tile>
 <tile id="125" type="scenery">
  <properties>
   <property name="name" value="flywheel-6"/>
  </properties>
  <image width="72" height="68" source="props-gearworks/flywheel-6.png"/>
 </tile>
</tileset>
