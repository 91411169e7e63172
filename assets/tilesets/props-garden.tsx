<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-garden" tilewidth="80" tileheight="84" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="grass"/>
  </properties>
  <image width="10" height="7" source="props-garden/grass.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="snowdrops"/>
  </properties>
  <image width="10" height="7" source="props-garden/snowdrops.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="shrub"/>
  </properties>
  <image width="22" height="12" source="props-garden/shrub.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="14" height="17" source="props-garden/urn.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="topiary-ball"/>
  </properties>
  <image width="16" height="32" source="props-garden/topiary-ball.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="topiary-swan"/>
  </properties>
  <image width="28" height="34" source="props-garden/topiary-swan.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="bench"/>
  </properties>
  <image width="28" height="15" source="props-garden/bench.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 34 16,15"/>
   <property name="name" value="lamp-post"/>
  </properties>
  <image width="22" height="48" source="props-garden/lamp-post.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="fence"/>
  </properties>
  <image width="32" height="20" source="props-garden/fence.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="tree-small"/>
  </properties>
  <image width="44" height="48" source="props-garden/tree-small.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="tree"/>
  </properties>
  <image width="80" height="84" source="props-garden/tree.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="fir-small"/>
  </properties>
  <image width="24" height="36" source="props-garden/fir-small.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="fir"/>
  </properties>
  <image width="44" height="76" source="props-garden/fir.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="statue"/>
  </properties>
  <image width="24" height="50" source="props-garden/statue.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="glow" value="#1f5f85 30 28,24"/>
   <property name="name" value="fountain"/>
  </properties>
  <image width="56" height="52" source="props-garden/fountain.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 36 36,42"/>
   <property name="name" value="gazebo"/>
  </properties>
  <image width="72" height="80" source="props-garden/gazebo.png"/>
 </tile>
 <tile id="128" type="scenery">
  <properties>
   <property name="name" value="gate"/>
  </properties>
  <image width="64" height="56" source="props-garden/gate.png"/>
 </tile>
 <tile id="136" type="scenery">
  <properties>
   <property name="name" value="ivy"/>
  </properties>
  <image width="18" height="26" source="props-garden/ivy.png"/>
 </tile>
 <tile id="144" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 26 4,17"/>
   <property name="name" value="lantern"/>
  </properties>
  <image width="8" height="22" source="props-garden/lantern.png"/>
 </tile>
</tileset>
